//! Mends one fault after another, until a draft passes the suite.
//!
//! Each way to take a step gives a draft that passes, or `None`. `faults` is how many steps are left.

use judge2048_attempt::Error;
use judge2048_host::BuildMode;
use judge2048_mend::{Change, Fault, Genre, overlap};

use crate::{
    examine::{Failure, Sight, State},
    runnable::Runnable,
    screen::Screening,
    search::Search,
};

pub(crate) const MOST_FAULTS: usize = 4;
/// The candidates for one fault: the likeliest, those that come before a rewrite, and all.
const WORK_FOR_THE_LIKELIEST: usize = 60;
pub(crate) const WORK_BEFORE_A_REWRITE: usize = 190;
const WORK_FOR_A_FAULT: usize = 700;
/// Of the candidates that pass the suite, that are looked into, and that come near.
const MOST_FOLLOWED_UP: usize = 4;
const MOST_EXAMINED: usize = 3;
const MOST_BRANCHES: usize = 2;

type Mended = Result<Option<Vec<Change>>, Error>;

impl Search<'_> {
    /// The draft and more changes, which together pass the suite.
    pub(crate) fn mend(&mut self, draft: Vec<Change>, faults: usize) -> Mended {
        let mut failure = match self.state(&draft)? {
            State::Passing => return Ok(self.has_no_wrong_move(&draft)?.then_some(draft)),
            State::Failing(failure) if faults > 0 && self.progress.has_work_left() => failure,
            State::Failing(_) | State::Broken => return Ok(None),
        };
        if let Some(lines) = self.extra_prints(&draft, &failure)? {
            return self.by_removing_prints(&draft, &lines, &failure, faults);
        }
        let sight = self.examine(&draft, &failure)?;
        let fault = sight.focus.fault;
        self.progress.note(&draft, &sight);
        if fault == Fault::BadAccess {
            self.needs_sanitizers = true;
            failure.mode = BuildMode::Guarded;
        }

        let candidates = self.small_changes(&draft, &sight.focus);
        let mut small = Screening::new(&draft, &candidates, &failure);
        let may_rewrite =
            !sight.has_right_moves && draft.iter().all(|change| change.genre != Genre::Rewrite);
        let mut mended = self.by_passing(&mut small, WORK_FOR_THE_LIKELIEST, fault, faults)?;
        if mended.is_none() {
            mended = self.by_evidence(&small, &sight, faults)?;
        }
        if mended.is_none() {
            mended = self.by_passing(&mut small, WORK_BEFORE_A_REWRITE, fault, faults)?;
        }
        if mended.is_none() && may_rewrite {
            mended = self.by_rewrite(&draft, &failure, &sight, faults)?;
        }
        if mended.is_none() && faults == MOST_FAULTS {
            mended = self.by_passing(&mut small, WORK_FOR_A_FAULT, fault, faults)?;
        }
        if mended.is_none() {
            mended = self.by_coming_near(&small, &failure, fault, faults)?;
        }
        Ok(mended)
    }

    /// A candidate passes the suite.
    fn by_passing(
        &mut self,
        screening: &mut Screening<'_>,
        work: usize,
        fault: Fault,
        faults: usize,
    ) -> Mended {
        for _ in 0..MOST_FOLLOWED_UP {
            let Some(index) = self.screen(screening, work)? else { break };
            let longer =
                self.progress.extended(screening.base, &screening.candidates[index], fault);
            if let Some(mended) = self.mend(longer, faults - 1)? {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    /// With a second fault no candidate passes, but after one the first may be out of sight.
    fn by_evidence(&mut self, screening: &Screening<'_>, sight: &Sight, faults: usize) -> Mended {
        let fault = sight.focus.fault;
        let remedies: &[Genre] = match fault {
            Fault::Start => &[Genre::Copy, Genre::Local, Genre::Restore],
            Fault::LaterMove => &[Genre::Reset],
            Fault::BadAccess => &[Genre::Size],
            Fault::Result => &[Genre::Largest, Genre::ScoreAll],
            _ => &[],
        };
        let candidates =
            screening.candidates.iter().filter(|candidate| remedies.contains(&candidate[0].genre));
        for candidate in candidates.take(MOST_EXAMINED) {
            let longer = self.progress.extended(screening.base, candidate, fault);
            let Some(after) = self.look_inside(&longer, screening.target)? else { continue };
            let is_unharmed =
                after.has_legal_moves() || (after.has_wrong_move && !sight.has_right_moves);
            if is_unharmed
                && ![fault, Fault::Crash, Fault::BadAccess, Fault::Input]
                    .contains(&after.focus.fault)
            {
                return self.mend(longer, faults - 1);
            }
        }
        Ok(None)
    }

    /// A candidate mends more boards than it breaks.
    fn by_coming_near(
        &mut self,
        screening: &Screening<'_>,
        failure: &Failure,
        fault: Fault,
        faults: usize,
    ) -> Mended {
        for index in self.nearest(screening, &failure.runnable)?.into_iter().take(MOST_BRANCHES) {
            let longer =
                self.progress.extended(screening.base, &screening.candidates[index], fault);
            if let Some(mended) = self.mend(longer, faults - 1)? {
                return Ok(Some(mended));
            }
        }
        Ok(None)
    }

    fn by_removing_prints(
        &mut self,
        draft: &[Change],
        lines: &[usize],
        failure: &Failure,
        faults: usize,
    ) -> Mended {
        for mut changes in self.code.without_prints(lines) {
            changes.retain(|change| !overlap(draft, change));
            if changes.is_empty() {
                continue;
            }
            let quiet = self.progress.extended(draft, &changes, Fault::Output);
            let Some(program) = self.build(&quiet, BuildMode::Plain)? else { continue };
            let runs = [(&Runnable::alone(program), &failure.test)];
            let attempt = self.suite.run(&runs, |_| false, self.monitor)?.remove(0);
            if attempt.wrong_output().is_none_or(|output| output.parse::<f64>().is_ok()) {
                return self.mend(quiet, faults);
            }
        }
        Ok(None)
    }

    fn by_rewrite(
        &mut self,
        draft: &[Change],
        failure: &Failure,
        sight: &Sight,
        faults: usize,
    ) -> Mended {
        let fault = sight.focus.fault;
        let rewrites = self.code.rewrites(&sight.wrong_moves);
        // A rewrite takes the place of the changes inside it, such as prints that were removed.
        let places = rewrites.concat();
        let (inside, base): (Vec<_>, Vec<_>) =
            draft.iter().cloned().partition(|change| overlap(&places, change));
        let with_the_rest = |rewrite: &Vec<Change>| {
            let rest = inside.iter().filter(|change| !overlap(rewrite, change));
            Vec::from_iter(rest.chain(rewrite).cloned())
        };
        let candidates = Vec::from_iter(rewrites.iter().map(with_the_rest));
        let mut screening = Screening::new(&base, &candidates, failure);
        if let Some(mended) =
            self.by_passing(&mut screening, WORK_BEFORE_A_REWRITE, fault, faults)?
        {
            return Ok(Some(mended));
        }

        // With a second fault no rewrite passes, so the moves themselves are examined.
        let may_be_in_a_move =
            sight.has_wrong_move || matches!(fault, Fault::BadAccess | Fault::Crash);
        for (index, fails_less) in
            self.likeliest_rewrites(&screening, &failure.runnable)?.into_iter().take(MOST_BRANCHES)
        {
            let longer = self.progress.extended(&base, &candidates[index], fault);
            let Some(after) = self.look_inside(&longer, &failure.test)? else { continue };
            if (may_be_in_a_move && after.has_legal_moves())
                || (fails_less && !after.has_wrong_move)
            {
                return self.mend(longer, faults - 1);
            }
        }
        Ok(None)
    }
}
