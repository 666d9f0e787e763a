//! The kernels: compiled by the real NVRTC, and run on the host through the doubles.

use std::path::Path;

use strum::VariantArray;
use tenspec::engine::cuda::{Kernel, Nvrtc, Target, source};
use tenspec::runner::cuda::package_folders;
use tenspec::value::DType;

use crate::machine::Machine;

fn nvrtc_for(capability: u32) -> Nvrtc {
    Nvrtc::find(&package_folders(Path::new("python3")), u32::MAX, capability).unwrap()
}

#[test]
#[ignore = "needs NVRTC"]
fn nvrtc_compiles_every_kernel_to_machine_code() {
    let nvrtc = nvrtc_for(90);
    assert_eq!(nvrtc.target(), Target::Cubin(90));
    for dtype in DType::NUMERIC {
        let image = nvrtc.compile(&source(dtype)).unwrap_or_else(|error| panic!("{dtype}: {error}"));
        let text = String::from_utf8_lossy(&image);
        assert!(text.starts_with("\x7fELF"));
        assert!(Kernel::VARIANTS.iter().all(|kernel| text.contains(&format!("\0{kernel}\0"))), "{dtype}");
    }
    assert!(nvrtc.compile("no such thing").unwrap_err().message.contains("kernels.cu(1): error"));
}

#[test]
#[ignore = "needs NVRTC"]
fn arithmetic_is_rounded_at_each_step_and_keeps_subnormals() {
    let nvrtc = nvrtc_for(999);
    let ptx = String::from_utf8(nvrtc.compile(&source(DType::Complex64)).unwrap()).unwrap();
    // Only an instruction with an explicit rounding is safe from being fused later.
    for wanted in ["mul.rn.f32", "add.rn.f32", "div.rn.f32"] {
        assert!(ptx.contains(wanted), "{wanted}");
    }
    for unwanted in ["fma.", "mul.f32", "add.f32", ".ftz", ".approx"] {
        assert!(!ptx.contains(unwanted), "{unwanted}");
    }
}

#[test]
#[ignore = "needs g++"]
fn the_whole_suite_passes_in_lockstep_and_leaks_nothing() {
    let machine = Machine::with_compiler();
    machine.tenspec("run --backend cuda --timeout 120 --json report.json").exits(0);
    let cases = machine.cases();
    let passed = cases.iter().filter(|(id, case)| id.starts_with("fallback/") && case["outcome"] == "passed").count();
    assert!(passed >= 1400, "{passed}");
    assert_eq!((machine.count("modules"), machine.count("leaks")), (DType::NUMERIC.len(), 0));
}

#[test]
#[ignore = "needs g++"]
fn every_half_float_and_every_tie_between_two_is_cast_exactly() {
    let program = "
for dtype in [np.float16, np.bfloat16]:
    wide = np.arange(65536, dtype=np.uint16).view(dtype).astype(np.float64)
    ties = (wide[1:] + wide[:-1]) / 2
    for x in [wide, ties, ties * (1 + 2 ** -40), ties * (1 - 2 ** -40)]:
        x.astype(dtype)
";
    let machine = Machine::with_compiler();
    let ran = machine.project.run(machine.command("eval --backend cuda --timeout 120").arg(program));
    ran.exits(0).says("the reference stood in for .view\n");
}

#[test]
#[ignore = "needs g++"]
fn doctor_runs_machine_code_on_one_gpu_and_ptx_on_a_newer_one() {
    let machine = Machine::with_compiler();
    machine.tenspec("doctor").exits(0).says("for sm_80): ok").says("for compute_90): ok").never_says("warning");
    assert_eq!(machine.count("leaks"), 0);
}

#[test]
#[ignore = "needs g++"]
fn a_program_is_timed_by_queueing_its_kernels_again() {
    let machine = Machine::with_compiler();
    let time =
        |program| machine.tenspec(&format!("eval --backend cuda --time --repeat 5 --max-duration 99 '{program}'"));
    time("-np.ones(9, dtype=np.int32)").exits(0).says("eval                :    CPU: ").says("     GPU-0: ");
    assert_eq!((machine.count("launches_on_0"), machine.count("leaks")), (2 * (1 + 5), 0));
    time("np.sort(np.ones(9, dtype=np.int32))").exits(0).says("the reference stood in for sort");
    time("np.eye(3)").exits(1).says("launches no kernel");
}

#[test]
#[ignore = "needs g++"]
fn a_faulty_kernel_or_a_full_gpu_is_a_crash() {
    let line = "eval --backend cuda 'np.ones(1000, dtype=np.int32)'";
    Machine::with_compiler().in_mode("faulty-kernels").tenspec(line).exits(1).says("illegal memory access");
    Machine::with_compiler().set("CUDA_DOUBLE_MEMORY", "100").tenspec(line).exits(1).says("out of memory");
}
