//! How much memory the process can have.

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate};

/// The least of what the machine, the container or job, and the process's own limits allow.
#[must_use]
pub fn available(threads: usize) -> Option<u64> {
    let of_machine = of_machine().into_iter().flatten().filter(|&bytes| bytes > 0);
    of_machine.chain(of_process(threads)).min()
}

fn of_machine() -> Option<[u64; 2]> {
    let mut system = sysinfo::System::new().ok()?;
    system.refresh_memory();
    // Under Slurm or systemd, the limit is on the process's own cgroup and not on the root.
    let own = sysinfo::get_current_pid().ok().and_then(|pid| {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), false, nothing);
        system.process(pid)?.cgroup_limits()
    });
    let cgroup = own.or_else(|| system.cgroup_limits());
    Some([system.total_memory(), cgroup.map_or(0, |limits| limits.total_memory)])
}

/// What `ulimit -v` and `ulimit -d` leave for the heap. They count addresses, used or not.
#[cfg(target_os = "linux")]
fn of_process(threads: usize) -> Option<u64> {
    use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

    const PROGRAM: u64 = 32 << 20;
    const STACK: u64 = 2 << 20;
    let limits = [Resource::RLIMIT_AS, Resource::RLIMIT_DATA].into_iter().flat_map(getrlimit);
    let limit = limits.map(|(soft, _)| soft).filter(|&soft| soft != RLIM_INFINITY).min()?;
    // glibc would set 64 MiB of addresses aside for each thread.
    #[cfg(target_env = "gnu")]
    #[expect(unsafe_code, reason = "nix has no wrapper for it")]
    // SAFETY: the call takes two numbers, and only sets an option of the allocator.
    unsafe {
        nix::libc::mallopt(nix::libc::M_ARENA_MAX, 1);
    }
    Some(limit.saturating_sub(PROGRAM + STACK * threads as u64))
}

#[cfg(not(target_os = "linux"))]
fn of_process(_threads: usize) -> Option<u64> {
    None
}
