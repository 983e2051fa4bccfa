//! How the static programs that run on other people's systems look up a host.

/// Keeps lookups to what is built into a static glibc, which would crash on loading any other
/// module that nsswitch.conf names. Call it before any lookup.
#[allow(unsafe_code)]
pub fn use_no_modules() {
    #[cfg(target_env = "gnu")]
    {
        use std::ffi::{c_char, c_int};
        unsafe extern "C" {
            fn __nss_configure_lookup(database: *const c_char, services: *const c_char) -> c_int;
        }
        // SAFETY: both strings are static and end in NUL, and no lookup is under way.
        unsafe { __nss_configure_lookup(c"hosts".as_ptr(), c"files dns".as_ptr()) };
    }
}
