//! A job object.

use std::{
    io, mem,
    os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle},
    process::Child,
    ptr::{null, null_mut},
    thread,
    time::Duration,
};

use windows_sys::Win32::{
    Foundation::HANDLE,
    System::{
        JobObjects::*,
        ProcessStatus::{GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS},
        Threading::{OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION},
    },
};

use crate::{language::Limits, system::sample::Sample};

const NANOSECONDS_IN_A_TICK: u64 = 100;

pub(super) struct JobObject(OwnedHandle);

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for more than one.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; 256],
}

impl JobObject {
    /// The supervisor decides what is too much. These wider limits hold when it cannot look.
    pub(super) fn new(limits: Limits) -> io::Result<Self> {
        // SAFETY: both pointers may be null.
        let job = Self(owned(unsafe { CreateJobObjectW(null(), null()) })?);
        let mut wanted = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        // Without the second flag, a crash would wait for a click in a dialog.
        wanted.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_TIME
            | JOB_OBJECT_LIMIT_JOB_MEMORY;
        let time = 2 * limits.time + Duration::from_secs(1);
        wanted.BasicLimitInformation.PerJobUserTimeLimit =
            (time.as_nanos() as u64 / NANOSECONDS_IN_A_TICK).cast_signed();
        wanted.JobMemoryLimit = (2 * limits.bytes() + (1 << 30)).try_into().unwrap_or(usize::MAX);

        let class = JobObjectExtendedLimitInformation;
        let bytes = size_of_val(&wanted) as u32;
        // SAFETY: the handle is open, and the value has the type and the size of this class.
        check(unsafe {
            SetInformationJobObject(job.handle(), class, (&raw const wanted).cast(), bytes)
        })?;
        Ok(job)
    }

    pub(super) fn take(&self, child: &Child) -> io::Result<()> {
        // SAFETY: both handles are open.
        check(unsafe { AssignProcessToJobObject(self.handle(), child.as_raw_handle()) })
    }

    /// Also waits a moment for all to be gone: until then, their folder cannot be removed.
    pub(super) fn terminate(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.handle(), 1) };
        for _ in (0..200).take_while(|_| self.accounts().ActiveProcesses > 0) {
            thread::sleep(Duration::from_millis(5));
        }
    }

    pub(super) fn usage(&self, root: &Child) -> Sample {
        // SAFETY: `Members` holds only integers, and starts as the type of this class does.
        let members: Members = unsafe { self.query(JobObjectBasicProcessIdList) };
        // The root's peak can still be read after its end.
        let mut peak = memory(root.as_raw_handle()).PeakWorkingSetSize;
        let mut held = 0;
        for &id in members.ids.iter().take(members.listed as usize) {
            // SAFETY: it takes no pointer.
            let process = unsafe { OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32) };
            if let Ok(counters) = owned(process).map(|process| memory(process.as_raw_handle())) {
                held += counters.WorkingSetSize;
                peak = peak.max(counters.PeakWorkingSetSize);
            }
        }
        let accounts = self.accounts();
        let [user_time, system_time] = [accounts.TotalUserTime, accounts.TotalKernelTime]
            .map(|ticks| Duration::from_nanos(ticks.cast_unsigned() * NANOSECONDS_IN_A_TICK));
        Sample {
            time: user_time + system_time,
            system_time,
            memory: held.max(peak) as u64,
            busy: false,
        }
    }

    fn accounts(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        // SAFETY: this is the type of the class, and it holds only integers.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    /// All zeros if the system does not tell.
    ///
    /// # Safety
    ///
    /// `T` must be the type of `class`, and hold only integers.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        // SAFETY: the caller vouches for `T`, and the buffer has the size that is given.
        unsafe {
            let mut value = mem::zeroed::<T>();
            let bytes = size_of::<T>() as u32;
            QueryInformationJobObject(
                self.handle(),
                class,
                (&raw mut value).cast(),
                bytes,
                null_mut(),
            );
            value
        }
    }

    fn handle(&self) -> HANDLE {
        self.0.as_raw_handle()
    }
}

/// All zeros if the system does not tell.
fn memory(process: HANDLE) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the buffer has the size that is given.
    unsafe { GetProcessMemoryInfo(process, &mut counters, size_of_val(&counters) as u32) };
    counters
}

/// For the result of a call that opens a new handle.
fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    check((!handle.is_null()).into())?;
    // SAFETY: the handle is open, and nothing else owns it.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn check(succeeded: i32) -> io::Result<()> {
    if succeeded == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
