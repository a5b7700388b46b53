//! What a running process group uses, as macOS tells it through `libproc`.
#![allow(unsafe_code, reason = "libproc has only a C interface")]

use std::{mem, time::Duration};

use crate::system::sample::Sample;

const MOST_PROCESSES: usize = 256;

/// The time of a process that has ended is added when the root is reaped.
pub(super) fn of_tree(root: u32) -> Option<Sample> {
    let mut group = [0; MOST_PROCESSES];
    let bytes = size_of_val(&group) as i32;
    // SAFETY: the buffer has `bytes` bytes. The result counts processes, not bytes.
    let count = unsafe { libc::proc_listpgrppids(root as i32, group.as_mut_ptr().cast(), bytes) };

    let mut usage = Sample::default();
    let mut ticks = 0;
    for &id in group.get(..usize::try_from(count).ok()?)? {
        let Some((task, footprint)) = task(id).zip(footprint(id)) else { continue };
        ticks += task.pti_total_user + task.pti_total_system;
        usage.memory += footprint;
        usage.busy |= task.pti_numrunning > 0;
    }
    // A tick is a nanosecond on Intel, but not on Apple silicon.
    let mut tick = mach2::mach_time::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live, writable value of the right type.
    unsafe { mach2::mach_time::mach_timebase_info(&mut tick) };
    usage.time = Duration::from_nanos(ticks) * tick.numer / tick.denom;
    Some(usage)
}

/// `None` if the process has ended.
fn task(id: libc::pid_t) -> Option<libc::proc_taskinfo> {
    // SAFETY: the struct holds only integers, so all zeros is a valid value.
    let mut task: libc::proc_taskinfo = unsafe { mem::zeroed() };
    let bytes = size_of_val(&task) as i32;
    // SAFETY: the buffer has `bytes` bytes, and the type that this flavour fills.
    let filled =
        unsafe { libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), bytes) };
    (filled == bytes).then_some(task)
}

/// The memory that a process holds. Its resident size would leave out the pages that
/// macOS has compressed. `None` if the process has ended.
fn footprint(id: libc::pid_t) -> Option<u64> {
    // SAFETY: the struct holds only integers, so all zeros is a valid value.
    let mut used: libc::rusage_info_v4 = unsafe { mem::zeroed() };
    // SAFETY: the buffer has the type that this flavour fills.
    let result = unsafe { libc::proc_pid_rusage(id, libc::RUSAGE_INFO_V4, (&raw mut used).cast()) };
    (result == 0).then_some(used.ri_phys_footprint)
}

/// A child's peak is its own here, and is counted in bytes.
pub(super) fn peak_of_child(reported: u64) -> u64 {
    reported
}
