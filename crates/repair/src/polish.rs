//! Makes a draft as small as it can be: each change is needed, and a small edit beats a rewrite.

use judge2048_attempt::Error;
use judge2048_mend::{Change, Fault, Focus, Genre};

use crate::{
    examine::State, fix::Outcome, screen::Screening, search::Search, steps::WORK_BEFORE_A_REWRITE,
};

impl Search<'_> {
    /// The draft is sound, and so is the result.
    pub(crate) fn polish(&mut self, draft: Vec<Change>) -> Result<Vec<Change>, Error> {
        // If it is a rewrite, small edits were tried in vain before it.
        if draft.iter().filter(|change| !change.is_cleanup()).count() <= 1 {
            return Ok(draft);
        }
        let draft = self.keeping_only(draft, Self::is_sound)?;
        // One rewritten move among mended ones would be harder to follow than four.
        match self.without_rewrites(draft.clone())? {
            Some(small) if small != draft && self.is_sound(&small)? => {
                self.keeping_only(small, Self::is_sound)
            }
            _ => Ok(draft),
        }
    }

    /// With all else right, a fault in one move can be searched for alone. `None` if one is not found.
    fn without_rewrites(&mut self, mut draft: Vec<Change>) -> Result<Option<Vec<Change>>, Error> {
        let mut like = None;
        while let Some(place) = draft.iter().position(|change| change.genre == Genre::Rewrite) {
            let rewrite = draft.remove(place);
            let State::Failing(failure) = self.state(&draft)? else { continue };
            let within = Some(rewrite.edits[0].range.clone());
            let focus = Focus { within, like, ..self.examine(&draft, &failure)?.focus };
            let candidates = self.small_changes(&draft, &focus);
            let mut screening = Screening::new(&draft, &candidates, &failure);
            let Some(index) = self.screen(&mut screening, WORK_BEFORE_A_REWRITE)? else {
                return Ok(None);
            };
            like = candidates[index].first().cloned();
            draft = self.progress.extended(&draft, &candidates[index], focus.fault);
        }
        Ok(Some(draft))
    }

    fn is_sound(&mut self, draft: &[Change]) -> Result<bool, Error> {
        Ok(matches!(self.state(draft)?, State::Passing) && self.has_no_wrong_move(draft)?)
    }

    /// Of a draft that leaves a second fault, only what makes the moves right is kept.
    pub(crate) fn trim_best(&mut self) -> Result<(), Error> {
        let Some((draft, outcome @ Outcome::Better(left))) = self.progress.best.clone() else {
            return Ok(());
        };
        if !self.progress.had_right_moves && ![Fault::TooSlow, Fault::BadAccess].contains(&left) {
            let test = self.suite.tests[0].clone();
            let has_right_moves = |search: &mut Self, fewer: &[Change]| {
                Ok(search.look_inside(fewer, &test)?.is_some_and(|sight| sight.has_right_moves))
            };
            self.progress.best = Some((self.keeping_only(draft, has_right_moves)?, outcome));
        }
        Ok(())
    }

    /// Drops each change without which the draft still `is_good`. Prints and files are left out of
    /// this: each was seen to print, or opens a file that is not there.
    fn keeping_only(
        &mut self,
        mut draft: Vec<Change>,
        is_good: impl Fn(&mut Self, &[Change]) -> Result<bool, Error>,
    ) -> Result<Vec<Change>, Error> {
        for change in draft.clone().into_iter().filter(|change| !change.is_cleanup()) {
            let fewer = Vec::from_iter(draft.iter().filter(|&other| *other != change).cloned());
            if !fewer.is_empty() && is_good(self, &fewer)? {
                draft = fewer;
            }
        }
        Ok(draft)
    }
}
