//! How the command gets its memory.

/// A check is mostly small allocations, on several threads, and this is faster at them.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// The allocator asks Linux for huge pages. They save a check a sixth of its time and cost about
/// 20 MB, which is no gain to a command that runs in a pod, under a memory limit.
pub fn do_without_huge_pages() {
    // A sandbox may refuse the call, which costs only that memory.
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(true);
}
