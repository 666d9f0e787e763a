//! NVRTC, the compiler that turns CUDA C into code for a GPU.
//!
//! cudarc looks for it only on the library path and under one major version, so it is loaded here.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::ptr::{null, null_mut};

use itertools::Itertools;
use libloading::Library;

use super::library::fault;
use crate::value::Result;

/// NumPy rounds after every operation and keeps subnormals.
const EXACT_ARITHMETIC: [&CStr; 4] = [c"--fmad=false", c"--ftz=false", c"--prec-div=true", c"--prec-sqrt=true"];

/// A major version of NVRTC that can compile the kernels.
struct Release {
    major: u32,
    package: &'static str,
    /// Where that package puts the library, under `site-packages`.
    folder: &'static str,
}

/// The one that supports the most GPUs and drivers comes first.
const RELEASES: [Release; 2] = [
    Release { major: 12, package: "nvidia-cuda-nvrtc-cu12", folder: "nvidia/cuda_nvrtc/lib" },
    Release { major: 13, package: "nvidia-cuda-nvrtc", folder: "nvidia/cu13/lib" },
];

type Program = *mut c_void;
type Size = unsafe extern "C" fn(Program, *mut usize) -> c_int;
type Contents = unsafe extern "C" fn(Program, *mut u8) -> c_int;
type Strings = *const *const c_char;

/// The compiler, set up for one kind of GPU.
pub struct Nvrtc {
    library: Library,
    /// NVRTC opens this by name. Unless it is loaded already, that fails off the library path.
    _builtins: Option<Library>,
    version: (c_int, c_int),
    target: Target,
}

/// What the kernels are compiled to. It displays as NVRTC's name for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Target {
    /// Machine code. Unlike PTX, it loads on a driver of an older minor version than NVRTC's.
    #[strum(to_string = "sm_{0}")]
    Cubin(u32),
    /// PTX for the driver to finish, where the GPU, and so its driver, is newer than NVRTC.
    #[strum(to_string = "compute_{0}")]
    Ptx(u32),
}

impl Target {
    fn choose(capability: u32, supported: &[u32]) -> Option<Self> {
        let nearest = supported.iter().copied().filter(|&known| known <= capability).max()?;
        Some(if nearest == capability { Self::Cubin(nearest) } else { Self::Ptx(nearest) })
    }
}

impl Nvrtc {
    /// The first NVRTC, on the library path or from PyPI in one of `package_folders`, that suits a
    /// driver for CUDA `driver_major` and a GPU of compute `capability`.
    ///
    /// # Errors
    /// Why there is none, and what to install.
    pub fn find(package_folders: &[PathBuf], driver_major: u32, capability: u32) -> Result<Self, String> {
        let oldest = &RELEASES[0];
        if driver_major < oldest.major {
            return Err(format!("kernels need a driver for CUDA {} or later", oldest.major));
        }
        let places = RELEASES.iter().flat_map(|Release { major, folder, .. }| {
            let name = if cfg!(windows) { format!("nvrtc64_{major}0_0.dll") } else { format!("libnvrtc.so.{major}") };
            let packaged = package_folders.iter().map(|root| root.join(folder).join(&name)).collect_vec();
            std::iter::once(PathBuf::from(name)).chain(packaged)
        });
        let mut problem = "NVRTC was not found".to_owned();
        for place in places.chain([libloading::library_filename("nvrtc").into()]) {
            match Self::open(&place, driver_major, capability) {
                Some(Ok(nvrtc)) => return Ok(nvrtc),
                Some(Err(why)) => problem = format!("{} {why}", place.display()),
                None => {}
            }
        }
        Err(format!("{problem}; install it with `python3 -m pip install {}`", oldest.package))
    }

    fn open(place: &Path, driver_major: u32, capability: u32) -> Option<Result<Self, String>> {
        // SAFETY: this loads NVIDIA's compiler, whose initialisers ask nothing of the caller.
        let library = unsafe { Library::new(place) }.ok()?;
        let (version @ (major, minor), supported) = match describe(&library) {
            Ok(described) => described,
            Err(error) => return Some(Err(format!("is not usable: {}", error.message))),
        };
        // SAFETY: as above.
        let builtins = unsafe { Library::new(place.with_file_name(format!("libnvrtc-builtins.so.{major}.{minor}"))) };
        Some(match Target::choose(capability, &supported) {
            _ if major.unsigned_abs() > driver_major => {
                Err(format!("is NVRTC {major}.{minor}, too new for a driver of CUDA {driver_major}"))
            }
            None => Err(format!("is NVRTC {major}.{minor}, too new for a GPU of sm_{capability}")),
            Some(target) => Ok(Self { library, _builtins: builtins.ok(), version, target }),
        })
    }

    /// What it compiles to.
    pub fn target(&self) -> Target {
        self.target
    }

    /// The image of `source` for the driver to load.
    ///
    /// # Errors
    /// A driver error with the compiler's log.
    pub fn compile(&self, source: &str) -> Result<Vec<u8>> {
        type Create =
            unsafe extern "C" fn(*mut Program, *const c_char, *const c_char, c_int, Strings, Strings) -> c_int;
        type Compile = unsafe extern "C" fn(Program, c_int, Strings) -> c_int;
        type Destroy = unsafe extern "C" fn(*mut Program) -> c_int;
        let text = |text: &str| CString::new(text).map_err(|_| fault("the source holds a zero byte"));
        let (source, target) = (text(source)?, text(&format!("--gpu-architecture={}", self.target))?);
        let options = EXACT_ARITHMETIC.into_iter().chain([c"--std=c++17", &target]).map(CStr::as_ptr).collect_vec();
        let (library, mut program) = (&self.library, null_mut());
        // SAFETY: each type is that of its function in nvrtc.h, the strings outlive the calls, and the
        // program is used only between its creation and its destruction.
        unsafe {
            call(library, "nvrtcCreateProgram", |create: Create| {
                create(&mut program, source.as_ptr(), c"kernels.cu".as_ptr(), 0, null(), null())
            })?;
            let compile = |compile: Compile| compile(program, options.len() as c_int, options.as_ptr());
            let image = match (call(library, "nvrtcCompileProgram", compile), self.target) {
                (Ok(()), Target::Cubin(_)) => output(library, program, "CUBIN"),
                (Ok(()), Target::Ptx(_)) => output(library, program, "PTX"),
                (Err(error), _) => output(library, program, "ProgramLog").and_then(|log| {
                    Err(fault(format!("{}: {}", error.message, String::from_utf8_lossy(&log).trim_end_matches('\0'))))
                }),
            };
            call(library, "nvrtcDestroyProgram", |destroy: Destroy| destroy(&mut program)).and(image)
        }
    }
}

impl std::fmt::Display for Nvrtc {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "NVRTC {}.{} for {}", self.version.0, self.version.1, self.target)
    }
}

/// Its version, and the compute capabilities that it supports.
fn describe(library: &Library) -> Result<((c_int, c_int), Vec<u32>)> {
    type Version = unsafe extern "C" fn(*mut c_int, *mut c_int) -> c_int;
    type Numbers = unsafe extern "C" fn(*mut u32) -> c_int;
    let (mut major, mut minor, mut count) = (0, 0, 0);
    // SAFETY: each type is that of its function in nvrtc.h, and the list is as long as NVRTC asked for.
    unsafe {
        call(library, "nvrtcVersion", |version: Version| version(&mut major, &mut minor))?;
        call(library, "nvrtcGetNumSupportedArchs", |get: Numbers| get(&mut count))?;
        let mut supported = vec![0; count as usize];
        call(library, "nvrtcGetSupportedArchs", |get: Numbers| get(supported.as_mut_ptr()))?;
        Ok(((major, minor), supported))
    }
}

/// One of a program's outputs. Text ends in a zero byte.
///
/// # Safety
/// `program` must be alive.
unsafe fn output(library: &Library, program: Program, name: &str) -> Result<Vec<u8>> {
    let mut length = 0;
    // SAFETY: every output has such a pair of functions, and the bytes are as many as NVRTC asked for.
    unsafe {
        call(library, &format!("nvrtcGet{name}Size"), |size: Size| size(program, &mut length))?;
        let mut bytes = vec![0; length];
        call(library, &format!("nvrtcGet{name}"), |contents: Contents| contents(program, bytes.as_mut_ptr()))?;
        Ok(bytes)
    }
}

/// Hands the function `name` to `with`, and checks the status that comes back.
///
/// # Safety
/// `F` must be that function's type.
unsafe fn call<F: Copy>(library: &Library, name: &str, with: impl FnOnce(F) -> c_int) -> Result<()> {
    // SAFETY: the caller vouches for the type.
    let function = unsafe { library.get::<F>(name.as_bytes()) }.map_err(|_| fault(format!("NVRTC lacks {name}")))?;
    match with(*function) {
        0 => Ok(()),
        status => Err(fault(format!("{name} failed with NVRTC error {status}"))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_gpu_that_the_compiler_does_not_know_gets_ptx() {
        let targets = [70, 75, 90, 120].map(|capability| Target::choose(capability, &[75, 80, 90]));
        assert_eq!(targets, [None, Some(Target::Cubin(75)), Some(Target::Cubin(90)), Some(Target::Ptx(90))]);
    }
}
