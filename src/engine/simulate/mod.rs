//! The reference's answers to placement, containers and timing cases.
//!
//! [`Devices`] supplies the primitives of all three kinds, so the same code serves a real driver.

mod converting;
mod placing;
mod timing;

use super::device::Devices;
use crate::backend::{self, Ending, Observation};
use crate::spec::Machine;
use crate::spec::containers::Conversion;
use crate::spec::placement::Placement;
use crate::spec::timing::Timing;
use crate::value::{Array, Value, choice};

/// Runs a placement case on a simulated machine.
pub fn placement(machine: &Machine, placement: &Placement) -> Observation {
    on_machine(machine, |devices| backend::placement::run(devices, placement).into())
}

/// Runs a containers case on a simulated machine.
pub fn containers(machine: &Machine, conversion: &Conversion) -> Observation {
    on_machine(machine, |devices| backend::containers::run(devices, conversion))
}

/// Runs a timing case on a simulated machine. Times that the case does not script are a
/// [free choice](choice).
pub fn timing(machine: &Machine, timing: &Timing) -> Observation {
    let mut observation = on_machine(machine, |devices| backend::timing::run(devices, timing).into());
    observation.remarks.simulated |= matches!(timing, Timing::Repeat { clock: Some(_), .. });
    if let Ending::Returned(result) = &mut observation.ending {
        for entry in result.children_mut() {
            // Two measurements can agree by chance, so another valid answer is made to differ.
            if let Value::Array(times) = entry
                && let Some(mut rng) = choice::free()
            {
                *times = Array::from_vec(times.shape(), (0..times.size()).map(|_| rng.f64()).collect());
            }
        }
    }
    observation
}

/// Runs a program on a simulated machine, which may warn as it starts.
pub(super) fn program(machine: &Machine, run: impl FnOnce() -> Observation) -> Observation {
    if *machine == Machine::default() { run() } else { on_machine(machine, |_| run()) }
}

fn on_machine(machine: &Machine, run: impl FnOnce(&Devices) -> Observation) -> Observation {
    let devices = match Devices::simulated(machine) {
        Ok(devices) => devices,
        Err(error) => return Err(error).into(),
    };
    let mut observation = run(&devices);
    observation.warnings.extend(devices.warning().map(str::to_owned));
    observation.remarks.simulated = machine.gpus > 0 || machine.cpus > 1;
    observation
}
