//! Device memory and copies.

use crate::state::{Allocation, Failure, GUARD, JUNK, Outcome, State, answer, give, mode_is, require};

fn capacity() -> usize {
    std::env::var("CUDA_DOUBLE_MEMORY").map_or(4 << 30, |bytes| bytes.parse().unwrap())
}

impl State {
    fn free_bytes(&self, device: usize) -> usize {
        capacity()
            - self.allocations.values().filter(|held| held.device == device).map(|held| held.length).sum::<usize>()
    }

    /// Checks that the bytes lie in one allocation of the current device, and counts the copy.
    fn admit_copy(&mut self, direction: &str, address: usize, length: usize) -> Outcome {
        let device = self.current()?;
        let (start, held) = self.allocations.range(..=address).next_back().ok_or(Failure::InvalidValue)?;
        require(held.device == device && address + length <= start + held.length, Failure::InvalidValue)?;
        self.count(&format!("copies_{direction}_{device}"));
        Ok(())
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuMemGetInfo_v2(free: *mut usize, total: *mut usize) -> i32 {
    answer(|state| give(free, state.free_bytes(state.current()?)).and(give(total, capacity())))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuMemAlloc_v2(address: *mut usize, length: usize) -> i32 {
    answer(|state| {
        let device = state.current()?;
        require(length > 0, Failure::InvalidValue)?;
        require(length <= state.free_bytes(device), Failure::OutOfMemory)?;
        let mut words = vec![u128::from_ne_bytes([JUNK; 16]); (length + 2 * GUARD).div_ceil(16)];
        let start = words.as_mut_ptr() as usize + GUARD;
        state.allocations.insert(start, Allocation { device, length, words });
        give(address, start)
    })
}

/// It does not wait for queued work, as the real one is not promised to.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuMemFree_v2(address: usize) -> i32 {
    answer(|state| {
        let mut held = state.allocations.remove(&address).ok_or(Failure::InvalidValue)?;
        let bytes = std::slice::from_raw_parts_mut(held.words.as_mut_ptr().cast::<u8>(), held.length + 2 * GUARD);
        let is_intact = bytes[..GUARD].iter().chain(&bytes[GUARD + held.length..]).all(|&byte| byte == JUNK);
        bytes.fill(JUNK);
        let device = held.device;
        // Work that is still queued finds junk there, rather than some other allocation.
        state.queues[device].push(Box::new(move |_| drop(held)));
        require(is_intact && device == state.current()?, Failure::InvalidValue)
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuMemcpyHtoDAsync_v2(to: usize, from: usize, length: usize, stream: usize) -> i32 {
    answer(|state| {
        state.admit_copy("to", to, length)?;
        state.queue(stream, move |_| {
            (to as *mut u8).copy_from(from as *const u8, length);
            if mode_is("corrupt-copies") {
                *((to + length - 1) as *mut u8) ^= 1;
            }
        })
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn cuMemcpyDtoHAsync_v2(to: usize, from: usize, length: usize, stream: usize) -> i32 {
    answer(|state| {
        state.admit_copy("from", from, length)?;
        state.queue(stream, move |_| (to as *mut u8).copy_from(from as *const u8, length))
    })
}
