//! Modules and launches. An image is the stand-in compiler's: a target, and the path of a host library.

use std::ffi::{CStr, CString, c_char};

use crate::devices::capability;
use crate::state::{Failure, answer, give, mode_is, require};

unsafe extern "C" {
    fn dlopen(path: *const c_char, flags: i32) -> usize;
    fn dlsym(library: usize, name: *const c_char) -> usize;
}

const RTLD_NOW: i32 = 2;

/// `Entry` in host.h.
#[derive(Clone, Copy)]
#[repr(C)]
struct Entry {
    argument_bytes: usize,
    run: unsafe extern "C" fn(*const u8, u32, u32),
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuModuleLoadData(module: *mut usize, image: *const c_char) -> i32 {
    answer(|state| {
        let device = state.current()?;
        let (target, path) = CStr::from_ptr(image).to_str().ok().and_then(|text| text.split_once(' ')).unzip();
        let suits = match target.and_then(|target| target.split_once('_')) {
            Some(("sm", number)) => number.parse() == Ok(capability(device)),
            Some(("compute", number)) => number.parse().is_ok_and(|number: i32| number <= capability(device)),
            _ => false,
        };
        let library = dlopen(CString::new(path.unwrap_or_default()).unwrap().as_ptr(), RTLD_NOW);
        require(suits && library != 0, Failure::NoBinaryForGpu)?;
        let handle = state.new_handle();
        state.modules.insert(handle, (device, library));
        state.count("modules");
        give(module, handle)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuModuleGetFunction(function: *mut usize, module: usize, name: *const c_char) -> i32 {
    answer(|state| {
        let (device, library) = *state.modules.get(&module).ok_or(Failure::InvalidHandle)?;
        let name = CString::new([CStr::from_ptr(name).to_bytes(), b"_entry"].concat()).unwrap();
        let (entry, handle) = (dlsym(library, name.as_ptr()), state.new_handle());
        require(entry != 0, Failure::NotFound)?;
        state.functions.insert(handle, (device, entry));
        give(function, handle)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn cuModuleUnload(module: usize) -> i32 {
    answer(|state| state.modules.remove(&module).map(drop).ok_or(Failure::InvalidHandle))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuLaunchKernel(
    function: usize,
    blocks: u32,
    blocks_y: u32,
    blocks_z: u32,
    threads: u32,
    threads_y: u32,
    threads_z: u32,
    shared_bytes: u32,
    stream: usize,
    parameters: *const *const u8,
    extra: usize,
) -> i32 {
    answer(|state| {
        let (device, entry) = *state.functions.get(&function).ok_or(Failure::InvalidHandle)?;
        require(device == state.current()?, Failure::InvalidHandle)?;
        let entry = *(entry as *const Entry);
        let is_plain = [blocks_y, blocks_z, threads_y, threads_z] == [1; 4] && shared_bytes == 0 && extra == 0;
        let fits = (1..1 << 31).contains(&blocks) && (1..=1024).contains(&threads) && entry.argument_bytes <= 4096;
        require(is_plain && fits, Failure::InvalidValue)?;
        let argument = std::slice::from_raw_parts(*parameters, entry.argument_bytes).to_vec();
        state.count(&format!("launches_on_{device}"));
        state.queue(stream, move |state| {
            state.is_poisoned |= mode_is("faulty-kernels");
            (entry.run)(argument.as_ptr(), blocks, threads);
        })
    })
}
