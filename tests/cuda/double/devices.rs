//! Discovery, contexts and events.

use std::ffi::c_char;
use std::time::Instant;

use crate::state::{CURRENT, Event, Failure, answer, give, mode_is, require, write_log};

unsafe extern "C" {
    fn atexit(function: extern "C" fn()) -> i32;
}

/// The second device is newer than the stand-in compiler, so that it needs PTX.
pub fn capability(device: usize) -> i32 {
    if mode_is("old-gpu") { 35 } else { [80, 121][device] }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuInit(flags: u32) -> i32 {
    answer(|state| {
        require(flags == 0, Failure::InvalidValue)?;
        let visible = state.visible.get_or_insert_with(|| {
            atexit(write_log);
            let list = std::env::var("CUDA_VISIBLE_DEVICES").unwrap_or_else(|_| "0,1".into());
            list.split(',').map_while(|entry| entry.parse().ok().filter(|&index| index < 2)).collect()
        });
        require(!visible.is_empty() && !mode_is("no-device"), Failure::NoDevice)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuGetErrorString(code: i32, text: *mut *const c_char) -> i32 {
    let words = match code {
        2 => c"out of memory",
        46 => c"CUDA-capable device(s) is/are busy or unavailable",
        700 => c"an illegal memory access was encountered",
        _ => c"the driver was misused",
    };
    answer(|_| give(text, words.as_ptr()))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuDriverGetVersion(version: *mut i32) -> i32 {
    answer(|_| give(version, if mode_is("old-driver") { 11_080 } else { 12_040 }))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuDeviceGetCount(count: *mut i32) -> i32 {
    answer(|state| give(count, state.visible()?.len() as i32))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuDeviceGet(device: *mut i32, ordinal: i32) -> i32 {
    answer(|state| state.device(ordinal).and_then(|_| give(device, ordinal)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuDeviceGetName(name: *mut u8, room: i32, device: i32) -> i32 {
    answer(|state| {
        let text = format!("Test double {}\0", state.device(device)?);
        require(text.len() <= room as usize, Failure::InvalidValue).map(|()| name.copy_from(text.as_ptr(), text.len()))
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuDeviceGetUuid(uuid: *mut [u8; 16], device: i32) -> i32 {
    answer(|state| give(uuid, [0xd0 + state.device(device)? as u8; 16]))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuDeviceGetAttribute(value: *mut i32, attribute: u32, device: i32) -> i32 {
    const MULTIPROCESSORS: u32 = 16;
    const MAJOR: u32 = 75;
    const MINOR: u32 = 76;
    answer(|state| match (attribute, capability(state.device(device)?)) {
        // So few that a few thousand elements are more than one grid.
        (MULTIPROCESSORS, _) => give(value, 1),
        (MAJOR, capability) => give(value, capability / 10),
        (MINOR, capability) => give(value, capability % 10),
        _ => Err(Failure::InvalidValue),
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuDevicePrimaryCtxRetain(context: *mut usize, device: i32) -> i32 {
    answer(|state| {
        require(!mode_is("busy"), Failure::DeviceUnavailable)?;
        let device = state.device(device)?;
        state.retains[device] += 1;
        give(context, device + 1)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn cuDevicePrimaryCtxRelease_v2(device: i32) -> i32 {
    answer(|state| {
        let device = state.device(device)?;
        require(state.retains[device] > 0, Failure::InvalidContext).map(|()| state.retains[device] -= 1)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn cuCtxSetCurrent(context: usize) -> i32 {
    answer(|_| require(context <= 2, Failure::InvalidContext).map(|()| CURRENT.set(context.checked_sub(1))))
}

#[unsafe(no_mangle)]
pub extern "C" fn cuStreamSynchronize(stream: usize) -> i32 {
    answer(|state| require(stream == 0, Failure::InvalidHandle).and_then(|()| state.finish(state.current()?)))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuEventCreate(event: *mut usize, flags: u32) -> i32 {
    answer(|state| {
        require(flags == 0, Failure::InvalidValue)?;
        let (device, handle) = (state.current()?, state.new_handle());
        state.events.insert(handle, Event { device, is_recorded: false, reached: None });
        give(event, handle)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn cuEventRecord(handle: usize, stream: usize) -> i32 {
    answer(|state| {
        let device = state.current()?;
        let event = state.events.get_mut(&handle).filter(|event| event.device == device);
        *event.ok_or(Failure::InvalidHandle)? = Event { device, is_recorded: true, reached: None };
        state.count(&format!("events_on_{device}"));
        state.queue(stream, move |state| {
            state.events.entry(handle).and_modify(|event| event.reached = Some(Instant::now()));
        })
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn cuEventSynchronize(handle: usize) -> i32 {
    answer(|state| state.finish(state.events.get(&handle).ok_or(Failure::InvalidHandle)?.device))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuEventElapsedTime(milliseconds: *mut f32, start: usize, end: usize) -> i32 {
    answer(|state| {
        let device = state.current()?;
        let reached = |handle| {
            let event = state.events.get(&handle).filter(|event| event.is_recorded && event.device == device);
            event.ok_or(Failure::InvalidHandle)?.reached.ok_or(Failure::NotReady)
        };
        give(milliseconds, (reached(end)? - reached(start)?).as_secs_f32() * 1e3)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn cuEventDestroy_v2(handle: usize) -> i32 {
    answer(|state| state.events.remove(&handle).map(drop).ok_or(Failure::InvalidHandle))
}
