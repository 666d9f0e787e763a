//! What placement, containers and timing cases depend on.

use parking_lot::Mutex;

use super::usage::add_dtype;
use crate::backend::placement::{self, Placed, Placing};
use crate::backend::{Need, Needs, Work};
use crate::engine::device::{DeviceTensor, Devices, MAX_DEVICES};
use crate::spec::Machine;
use crate::spec::containers::{Apply, Conversion};
use crate::spec::placement::Factory;
use crate::spec::timing::Timing;
use crate::value::{DType, Device, DictKind, RecordKind, Result, Value};

/// Adds what a placement, containers or timing case depends on to `needs`, its error apart.
pub fn note_device_needs(machine: &Machine, work: &Work, needs: &mut Needs) {
    let Ok(devices) = Devices::simulated(machine) else { return };
    note_machine(machine, &devices, needs);
    match work {
        Work::Placement(steps) => {
            let watcher = Watcher { devices: &devices, needs: Mutex::new(needs), open_scopes: Mutex::default() };
            // However it ends, the needs up to there have been noted.
            let _ = placement::run(&watcher, steps);
        }
        Work::Containers(conversion) => note_conversion(&devices, conversion, needs),
        Work::Timing(timing) => {
            if let Timing::Repeat { repeat, .. } = &**timing {
                let names_no_gpus = matches!(repeat.devices, None | Some(Value::None));
                needs.whole.needs.add_if(Need::TimesWithoutGpu, names_no_gpus && devices.gpus().is_empty());
                let ids = repeat.devices.as_ref().and_then(Value::as_sequence).unwrap_or_default();
                let is_missing =
                    |id: &Value| matches!(id, Value::Int(id) if !(0..devices.gpus().len() as i128).contains(id));
                needs.whole.needs.add_if(Need::MissingGpu, ids.iter().any(is_missing));
            }
        }
        Work::Fallback(_) => {}
    }
}

fn note_machine(machine: &Machine, devices: &Devices, needs: &mut Needs) {
    let names_a_uuid = machine.env.values().any(|list| list.contains("GPU-"));
    let set = &mut needs.whole.needs;
    set.add_if(Need::VisibleGpu, !devices.gpus().is_empty());
    set.add_if(Need::AmdEnvironment, machine.env.keys().any(|name| !name.starts_with("CUDA")));
    // Variables that would hide any number of GPUs need none to hide.
    let largest = Devices::simulated(&Machine { gpus: MAX_DEVICES, ..machine.clone() });
    if !names_a_uuid && largest.is_ok_and(|largest| largest.gpus().is_empty()) {
        needs.gpus = 0;
    } else if !machine.env.is_empty() {
        needs.note(Need::InstalledGpus);
    }
}

fn note_device_name(devices: &Devices, name: &str, needs: &mut Needs) {
    let (kind, index) = name.split_once(':').unwrap_or((name, "0"));
    let is_word = !kind.is_empty() && kind.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_well_formed = is_word && format!("cpu:{index}").parse::<Device>().is_ok();
    let set = &mut needs.whole.needs;
    set.add_if(Need::MalformedDeviceName, !is_well_formed);
    set.add_if(Need::CudaName, kind.eq_ignore_ascii_case("cuda"));
    match (name.parse::<Device>(), devices.find(name).is_ok()) {
        (Ok(Device::Meta), _) => needs.note(Need::MetaDevice),
        (Ok(Device::Cpu(_)), false) => needs.note(Need::MissingCpu),
        (Ok(Device::Gpu(_)), false) => needs.note(Need::MissingGpu),
        (Err(_), _) if is_well_formed => needs.note(Need::UnknownDeviceKind),
        _ => {}
    }
}

fn note_conversion(devices: &Devices, conversion: &Conversion, needs: &mut Needs) {
    if let Apply::ToDevice(name) | Apply::TraceToDevice(name) = &conversion.apply {
        note_device_name(devices, name, needs);
        let is_there = matches!(&conversion.input, Value::Tensor(tensor) if name.parse() == Ok(tensor.device));
        needs.whole.needs.add_if(Need::AlreadyThere, is_there);
    }
    let is_tensor = |value: &Value| matches!(value, Value::Tensor(_));
    let mut pending = vec![&conversion.input];
    while let Some(value) = pending.pop() {
        pending.extend(value.children());
        match value {
            Value::Tensor(tensor) => {
                needs.whole.needs.add_if(Need::MetaDevice, tensor.device == Device::Meta);
                add_dtype(&mut needs.whole.operands, tensor.array.dtype());
            }
            Value::Set(items) => needs.whole.needs.add_if(Need::HashedTensor, items.iter().any(is_tensor)),
            Value::Dict(dict) => {
                needs.whole.needs.add_if(Need::HashedTensor, dict.entries.iter().any(|(key, _)| is_tensor(key)));
                let keys = dict.entries.iter().map(|(key, _)| if let Value::Str(key) = key { Some(key) } else { None });
                let is_sorted =
                    dict.entries.len() < 2 || keys.is_sorted_by(|left, right| left.is_some() && left < right);
                needs.whole.needs.add_if(Need::InsertionOrder, !is_sorted && dict.kind != DictKind::Ordered);
            }
            Value::Record(record) if record.kind != RecordKind::NamedTuple => needs.note(Need::Dataclass),
            Value::Object(object) if object.to.is_some() => needs.note(Need::ToMethod),
            _ => {}
        }
    }
}

/// The reference's placement primitives, noting what each use of one relies on.
struct Watcher<'a> {
    devices: &'a Devices,
    needs: Mutex<&'a mut Needs>,
    /// The number of scopes that are open, on all threads.
    open_scopes: Mutex<usize>,
}

struct Watched {
    tensor: DeviceTensor,
    /// A step named its device, or that of the tensors it came from.
    is_pinned: bool,
}

impl Watcher<'_> {
    fn note_if(&self, need: Need, holds: bool) {
        self.needs.lock().whole.needs.add_if(need, holds);
    }

    fn note_name(&self, name: &str) {
        note_device_name(self.devices, name, &mut self.needs.lock());
    }

    /// The current device, where an answer rests on it.
    fn read_current(&self) -> Device {
        let is_default = self.devices.scoped_device().is_none();
        self.note_if(Need::DefaultGpu, is_default && !self.devices.gpus().is_empty());
        self.note_if(Need::ThreadInScope, is_default && *self.open_scopes.lock() > 0);
        self.devices.current()
    }

    fn derived(&self, operands: &[&Watched], result: Result<DeviceTensor>) -> Result<Watched> {
        let current = self.devices.current();
        let is_elsewhere = |operand: &&Watched| operand.tensor.device() != current;
        self.note_if(Need::OperandElsewhere, operands.iter().any(is_elsewhere));
        let is_pinned = operands.iter().any(|operand| operand.is_pinned);
        let device = result.as_ref().ok().map(DeviceTensor::device);
        let is_settled_by_pins = match device {
            Some(device) => operands.iter().any(|operand| operand.is_pinned && operand.tensor.device() == device),
            None => operands.iter().all(|operand| operand.is_pinned),
        };
        self.note_if(Need::UnpinnedOperand, !is_settled_by_pins && operands.iter().any(is_elsewhere));
        Ok(Watched { tensor: result?, is_pinned })
    }
}

impl Placing for Watcher<'_> {
    type Tensor = Watched;

    fn scope(&self, device: &Value, body: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        match device {
            Value::Str(name) => {
                self.note_name(name);
                let outer_has_index = matches!(self.devices.scoped_device(), Some(Device::Cpu(1..) | Device::Gpu(1..)));
                self.note_if(Need::BareNameInScope, outer_has_index && !name.contains(':'));
            }
            Value::None => self.note_if(Need::ScopeOfNone, true),
            _ => self.note_if(Need::DeviceNotText, true),
        }
        *self.open_scopes.lock() += 1;
        let ending = Placing::scope(self.devices, device, body);
        *self.open_scopes.lock() -= 1;
        ending
    }

    fn current(&self) -> Result<Device> {
        Ok(self.read_current())
    }

    fn create(&self, using: Factory, shape: &[usize], dtype: DType, device: Option<&str>) -> Result<Watched> {
        match device {
            Some(name) => self.note_name(name),
            None => _ = self.read_current(),
        }
        add_dtype(&mut self.needs.lock().whole.operands, dtype);
        Ok(Watched { tensor: self.devices.create(using, shape, dtype, device)?, is_pinned: device.is_some() })
    }

    fn inspect(&self, watched: &Watched) -> Placed {
        self.devices.inspect(&watched.tensor)
    }

    fn zeros_like(&self, watched: &Watched, jit: bool) -> Result<Watched> {
        self.derived(&[watched], self.devices.zeros_like(&watched.tensor, jit))
    }

    fn convert(&self, watched: &Watched) -> Result<Watched> {
        self.note_if(Need::ConvertMoves, watched.tensor.device() != self.read_current());
        Ok(Watched { tensor: self.devices.convert(&watched.tensor)?, ..*watched })
    }

    fn move_to(&self, watched: &Watched, device: &str) -> Result<Watched> {
        self.note_name(device);
        self.note_if(Need::ExplicitMove, true);
        Ok(Watched { tensor: Placing::move_to(self.devices, &watched.tensor, device)?, is_pinned: true })
    }

    fn add(&self, left: &Watched, right: &Watched) -> Result<Watched> {
        self.derived(&[left, right], self.devices.add(&left.tensor, &right.tensor))
    }

    fn visible_gpus(&self) -> Result<Vec<usize>> {
        self.note_if(Need::InstalledGpus, true);
        self.devices.visible_gpus()
    }
}
