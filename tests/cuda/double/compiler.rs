//! A stand-in for NVRTC, which has g++ compile the same CUDA C for the host.

use std::ffi::{CStr, c_char};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::process::Command;

const SUPPORTED: [i32; 3] = [70, 80, 90];
const INVALID_OPTION: i32 = 5;
const COMPILATION: i32 = 6;

/// Undefined behaviour, which a GPU's compiler is free to exploit, stops the process.
const FLAGS: &str = "-std=c++17 -shared -fPIC -O1 -ffp-contract=off \
    -fsanitize=undefined,float-cast-overflow -fno-sanitize=vptr -fsanitize-undefined-trap-on-error";

#[derive(Default)]
pub struct Program {
    source: String,
    log: String,
    cubin: String,
    ptx: String,
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvrtcVersion(major: *mut i32, minor: *mut i32) -> i32 {
    (*major, *minor) = (12, 9);
    0
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvrtcGetNumSupportedArchs(count: *mut i32) -> i32 {
    *count = SUPPORTED.len() as i32;
    0
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvrtcGetSupportedArchs(list: *mut [i32; 3]) -> i32 {
    *list = SUPPORTED;
    0
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvrtcCreateProgram(
    program: *mut *mut Program,
    source: *const c_char,
    _name: usize,
    _header_count: i32,
    _headers: usize,
    _header_names: usize,
) -> i32 {
    let source = CStr::from_ptr(source).to_string_lossy().into();
    *program = Box::into_raw(Box::new(Program { source, ..Program::default() }));
    0
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvrtcDestroyProgram(program: *mut *mut Program) -> i32 {
    drop(Box::from_raw(*program));
    0
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn nvrtcCompileProgram(program: &mut Program, count: i32, options: *const *const c_char) -> i32 {
    let mut options = (0..count as usize).map(|index| CStr::from_ptr(*options.add(index)).to_str().unwrap());
    let Some(target) = options.find_map(|option| option.strip_prefix("--gpu-architecture=")) else {
        return INVALID_OPTION;
    };
    match host_library(&program.source) {
        Ok(path) => {
            let image = if target.starts_with("sm_") { &mut program.cubin } else { &mut program.ptx };
            *image = format!("{target} {}", path.display());
            0
        }
        Err(log) => {
            program.log = log;
            COMPILATION
        }
    }
}

fn host_library(source: &str) -> Result<PathBuf, String> {
    let kernels = source.lines().filter_map(|line| line.strip_prefix("KERNEL(")?.split(')').next());
    let entries: String = kernels.map(|name| format!("ENTRY({name})\n")).collect();
    let text = format!("{}\n{source}\nusing namespace np;\n{entries}", include_str!("host.h"));
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    let folder = PathBuf::from(std::env::var_os("CUDA_DOUBLE_CACHE").ok_or("CUDA_DOUBLE_CACHE is not set")?);
    let library = folder.join(format!("{:x}.so", hasher.finish()));
    if !library.exists() {
        // Other processes may be compiling the same text.
        let [input, output] =
            ["cc", "tmp"].map(|ending| library.with_extension(format!("{}.{ending}", std::process::id())));
        std::fs::write(&input, text).unwrap();
        let mut command = Command::new("g++");
        let ran = command.args(FLAGS.split_whitespace()).arg(&input).arg("-o").arg(&output).output();
        let ran = ran.map_err(|error| format!("cannot run g++: {error}"))?;
        std::fs::remove_file(input).unwrap();
        if !ran.status.success() {
            return Err(String::from_utf8_lossy(&ran.stderr).into());
        }
        std::fs::rename(output, &library).unwrap();
    }
    Ok(library)
}

macro_rules! outputs {
    ($($field:ident: $size:ident, $contents:ident;)*) => {$(
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $size(program: &Program, size: *mut usize) -> i32 {
            *size = program.$field.len() + 1;
            0
        }

        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $contents(program: &Program, to: *mut u8) -> i32 {
            to.copy_from(format!("{}\0", program.$field).as_ptr(), program.$field.len() + 1);
            0
        }
    )*};
}

outputs! {
    log: nvrtcGetProgramLogSize, nvrtcGetProgramLog;
    cubin: nvrtcGetCUBINSize, nvrtcGetCUBIN;
    ptx: nvrtcGetPTXSize, nvrtcGetPTX;
}
