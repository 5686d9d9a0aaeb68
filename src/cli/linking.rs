//! Spares the start two shared libraries, each a tenth of judge mode's time to load.

#![allow(unsafe_code)]

use std::mem::MaybeUninit;

// The static unwinder stands in for libgcc_s.
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

// With all that we and our crates call of the system's libm defined here, the linker drops it.
// SAFETY: each has the signature and the meaning of the C function whose name it takes.

#[unsafe(no_mangle)]
extern "C" fn logf(x: f32) -> f32 {
    libm::logf(x)
}

#[unsafe(no_mangle)]
extern "C" fn pow(x: f64, y: f64) -> f64 {
    libm::pow(x, y)
}

#[unsafe(no_mangle)]
extern "C" fn sincos(x: f64, sin: &mut MaybeUninit<f64>, cos: &mut MaybeUninit<f64>) {
    let both = libm::sincos(x);
    sin.write(both.0);
    cos.write(both.1);
}
