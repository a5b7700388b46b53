//! What a search has used up and established so far.

use judge2048_mend::{Change, Fault};

use crate::{examine::Sight, fix::Outcome};

/// Work is counted in candidates, so a busy machine finds the same fix.
const MOST_WORK: usize = 2400;

#[derive(Default)]
pub(crate) struct Progress {
    pub(crate) work: usize,
    pub(crate) candidates: usize,
    /// The best draft, and what is known of it.
    pub(crate) best: Option<(Vec<Change>, Outcome)>,
    /// The user's own moves were seen to be right.
    pub(crate) had_right_moves: bool,
    /// The first fault that was seen, prints and files aside.
    first_fault: Option<Fault>,
    /// The fault that each change was found for.
    reasons: Vec<(Change, Fault)>,
}

impl Progress {
    pub(crate) fn has_work_left(&self) -> bool {
        self.work < MOST_WORK
    }

    /// A draft with more changes, which were found for this fault.
    pub(crate) fn extended(
        &mut self,
        draft: &[Change],
        more: &[Change],
        fault: Fault,
    ) -> Vec<Change> {
        self.reasons.extend(more.iter().map(|change| (change.clone(), fault)));
        [draft, more].concat()
    }

    pub(crate) fn reason_for(&self, changes: &[&Change]) -> Fault {
        let latest = self.reasons.iter().rfind(|(known, _)| changes.contains(&known));
        latest.map_or(Fault::Unknown, |&(_, fault)| fault)
    }

    /// For a draft that still fails. It becomes the best so far if a proven fault is gone in it.
    pub(crate) fn note(&mut self, draft: &[Change], sight: &Sight) {
        let left = sight.focus.fault;
        // A change that leaves its fault in sight cannot claim it.
        for (change, fault) in &mut self.reasons {
            if *fault == left && draft.contains(change) {
                *fault = Fault::Unknown;
            }
        }

        let first = *self.first_fault.get_or_insert(left);
        let is_better = if is_only_cleaned(draft) {
            self.had_right_moves |= sight.has_right_moves;
            !draft.is_empty()
        } else if first == Fault::Start {
            // These are looked for only where each start is right.
            sight.has_right_moves
                && matches!(left, Fault::NeverTried | Fault::TooFar | Fault::Result)
        } else {
            sight.has_right_moves && matches!(first, Fault::Move | Fault::LaterMove)
        };
        if is_better && self.best.as_ref().is_none_or(|(best, _)| is_only_cleaned(best)) {
            self.best = Some((draft.into(), Outcome::Better(left)));
        }
    }
}

fn is_only_cleaned(draft: &[Change]) -> bool {
    draft.iter().all(Change::is_cleanup)
}
