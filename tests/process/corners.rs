//! NumPy's own quirks, to which the suite holds no other library: the reference follows them or refuses.

use tenspec::engine::program::{Direct, Program};
use tenspec::runner::examine::{Examiner, Outcome, Pinned, Subject};
use tenspec::runner::process;
use tenspec::spec;
use tenspec::value::ErrorKind;

use super::{PATIENT, options};

const FOLLOWED: &[&str] = &[
    // Casts out of range inside another operation.
    "np.nancumprod(np.array([-12.5, -2.25, 8, -7, 3.25, -11.75, -1.5]), dtype=np.uint8)",
    "np.minimum.accumulate(np.array([6e37, 1, -5e18], dtype=np.float32), dtype=np.int64)",
    // The loop that `out` chooses.
    "np.fft.rfft(np.float32([-3.4e38, 1, 1, 1, 3.4e38]), out=np.ones(3, complex))",
    "np.mean(np.float16([[6e4], [0.3]]), axis=0, out=np.zeros(1))",
    // Roundings that only another order of the work has.
    "np.linalg.slogdet(np.array([[1, 0, -1], [64, 2.0**63, -(2.0**63)], [-2, -1, 1]])).logabsdet",
    "np.linalg.norm(np.complex64((np.arange(330) * 7919 % 1009 - 504) * (1 + 0.5j)).reshape(110, 3), axis=0)",
    "np.prod(np.ones(1), dtype=np.complex64, initial=complex(-1e141, 0.3), where=False)",
    "np.corrcoef(np.float32([[1, 1, 1], [3, 0, -0.5]])) ** np.array([np.nan])",
    // The sign of a NaN.
    "np.arcsinh(np.complex64([1]) * np.complex64([complex(1, np.inf)]))",
    // Arguments of an unusual type.
    "np.add(np.ones(2), 1, (np.ones(2),))",
    "np.add(np.ones(2), 1, ...)",
    "np.matmul(np.ones((2, 2)), np.ones(2), (np.ones(2),))",
    "np.clip(np.ones(2), 0, 1, (np.ones(2),))",
    "np.sum(np.ones((2, 2)), 0, out=(np.ones(2),))",
    "np.median(np.ones((2, 2)), 0, out=(np.ones(2),))",
    "np.nanmax(np.ones((2, 2)), 0, out=(np.ones(2),))",
    "np.cumsum(np.ones(2), out=(np.ones(2),))",
    "np.cumulative_sum(np.ones(2), out=(np.ones(2),))",
    "np.maximum.accumulate(np.ones(2), out=(np.ones(2),))",
    "np.maximum.accumulate(np.ones(2), 0, None, (np.ones(2),))",
    "np.concatenate([np.ones(2)], out=(np.ones(2),))",
    "np.ones(2).clip(0, 1, out=(np.ones(2),))",
    "np.fft.fftfreq(True)",
    "np.fft.fftfreq(False)",
    "np.fft.rfftfreq(True)",
    "np.cov([1.0, 2, 3], ddof=np.inf)",
    "np.searchsorted([1, 2, 3, 4], 4.5, sorter=[9, 1, 2, 3])",
    "tuple([]) is tuple()",
    // Overflow or cancellation in NumPy's order of work only.
    "np.linalg.solve([[192.0, 125], [16, 1]], [1, -np.finfo(float).max])",
    "np.average(np.ones(4, np.float32), weights=np.float32([-5, -0.9999999, 7, -1])[::-1])",
    "np.cov([[0, -0.75, np.pi, -np.pi], [4, np.finfo(float).max, -1.5, -0.75]])",
    "np.i0(np.array([1e9])).size, np.isclose(np.ones(1), complex(0, np.nan))",
    // Underflow on the way.
    "np.linalg.det(np.array([[-8e-309, 1.5, -1], [0, -2.7e154, 1], [8e-309, -3.1, -3]]))",
    "np.std(np.float32([[-6e-12]]), axis=1, ddof=1, mean=0.0, out=np.float16([1]))",
    // Powers of what is not finite.
    "np.float_power(np.float32([0.57276]), np.complex64([complex(np.inf, np.nan)]))",
    "np.complex128([complex(-np.inf, np.nan)]) ** np.complex128([-2.75 - 1.67j])",
    "np.linalg.matrix_power([np.full((4, 4), np.nan), [[-5e-324, 0, -0.25, -2.0**52], [1 - 2e-16, -5e-324, 2.2e-308, 7], \
        [0.75, 8e-309, 0, 3], [-3, -np.finfo(float).max, 1, 1 + 2e-16]]], -3)",
    // Which zero is kept.
    "np.multiply(np.complex64([[complex(1.2e-38, -0.0)]]), np.complex64([-1.2e-38 - 1.2e-38j]))",
    "np.maximum.accumulate(np.nanmax(np.array([[-0j, complex(-0.0, -0.0)], [complex(-0.0, 0)] * 2]), 1))",
    "np.unique(np.array([[3, -0.0, 1, 0.0] + list(range(4, 20))], dtype=np.float32), axis=-1)",
    // Rounding where the problem is ill-conditioned or about to overflow.
    "np.linalg.det((np.arange(72) * 7919 % 100003 - 50001).astype(np.uint64).reshape(2, 6, 6))",
    "np.linalg.det(np.array([[-np.finfo(float).max, 1], [1, -1.0000000000000002]]))",
    "np.linalg.det(np.array([[5, 2**53, 2**63, 2**53, 2**24 + 1], [3, 1, 2, 1, 0], [1, 2.0**64, 4, 2.0**64, 0], \
        [1, 1, 0, 2, 3], [0, 0, 2**63, 2.0**64, 2.0**64]]))",
    "np.average(np.arange(1025) * 7919 % 101 - 50.0, weights=(np.arange(1025) * 7919 % 5 - 2) * (0.1 - 0.1j * 3))",
    "np.linalg.solve(21.75 * np.eye(7) + np.arange(49).reshape(7, 7) * 7919 % 9 / 4 - 1, np.full(7, 2.0**-1022))",
    "np.histogram(np.float32([1, 1, -1]), np.float32([1, 1]), weights=np.float32([3.4e38, 1, 3.4e38]))",
    "np.linalg.pinv(np.array([[64, 2**53 + 1], [2**53 + 1, 1]]))",
    "np.linalg.matrix_power((np.arange(49) * 7919 % 101 - 50).reshape(7, 7), -2)",
    "np.histogram(np.float32([-1.5, 1]), [-0.5, 0.5, 2.5], density=True, weights=np.float32([-1e15, 1]))",
    "np.einsum('ij,jk', np.array([[1.0, -2]]), np.broadcast_to(-np.inf, (2, 1)))",
    "np.fft.ifftn((np.arange(8199) * 7919 % 101 - 50).astype(np.uint16), axes=(-1, 0))",
    "np.einsum('ij,jk,kl', [[1, 0.0625]], [[1], [-1.7e308]], [[2.0]], optimize='greedy')",
    "np.einsum('i,i,i', [1e-200, 1e300], [1e-200, 1e-200], [1e300, 1e-200], optimize='greedy')",
    "np.einsum('ij,jk,kl', np.full((3, 2), 1e300), np.full((2, 4), 1e-200), np.full((4, 1), 1e-200), optimize=True)",
    "np.linalg.pinv(np.broadcast_to(np.arange(4096) * 7919 % 101 - 50.0, (4, 4096)))",
    "np.linalg.svdvals(np.ones((4, 65543))), np.linalg.svdvals(np.ones((65543, 6)))",
    "np.linalg.matrix_power([[6.59110254562586e-15, 6.554888868477018e178], [-4.976096171887355e-163, 1]], -40)",
    "np.cov([[-0.25, 0, 8.344026969402005e-309], [1, -6, 5], [-np.finfo(float).max, 1.25, 4]])",
    "np.complex64([-3.4028235e38 + 3.4028235e38j]) * np.complex64([0.74738103 + 0.697925j, 1])",
    "np.linalg.svd(np.float32([[7981.143, 1.9457434, 107171.23, 383794.1], [336.3614, 0, 542578050000, 22921.24], \
        [-0.0036059557, 0, -1226666, -120.07155]]))",
    "[x**x for x in [np.fft.irfft([9, 2, 9, 2])]]",
    // An empty result that is a view, and so read-only.
    "np.tile(np.diagonal(np.eye(1), 4), (3, 4)).fill(0)",
    // Which of two errors comes first.
    "np.power(np.uint32([1]), np.int64([-5]), out=np.uint32([0]))",
    // 0-d arrays where a scalar is usual.
    "isinstance(np.isin(np.float64(1), [1]), np.ndarray)",
    "isinstance(np.median(1, keepdims=True), np.ndarray)",
    "isinstance(np.quantile([1, 2], 0.3, method='inverted_cdf', weights=[1, 1]), np.ndarray)",
    "isinstance(np.cross([1, 2], [3, 4]), np.ndarray)",
    "isinstance(np.fft.fftn(np.array(1)), np.ndarray)",
    "isinstance(np.diff(np.array(1), n=0), np.ndarray)",
    "isinstance(np.einsum('i,i', [1, 2], [3, 4], optimize='greedy'), np.ndarray)",
    // Python's numbers.
    "np.ldexp(True, 2**40)",
    "np.full(2, 2**63, bool)",
    "np.less(5, np.ones(1, 'i2'), casting='equiv')",
    "np.greater(np.ones(1, 'i8'), np.ones(1, 'u8'), casting='no')",
    "np.allclose([1], complex(1.7e308, 1.7e308))",
    "np.matmul(np.ones(1, 'u2'), -1)",
    "np.linalg.matrix_power(np.array([[0, 1], [1, 0]]), 2**100 + 1)",
    // Arguments that are checked early, late or never.
    "np.mean(np.array(1), axis=-1, where=True)",
    "np.var([1, 2], ddof=None)",
    "np.nanquantile([np.nan], 0.5, method='other')",
    "np.einsum('ij->ji', np.eye(2), casting='other')",
    "np.squeeze(np.ones(1), axis=(-1, 0, 1))",
    "np.linalg.cross(np.ones((2, 3)), np.ones(3), axis=-2)",
    "np.pad([1], 1, mode=None)",
    "np.kaiser(3, np.complex128(1j))",
    "len(range(-(2**63), 2**63 - 1))",
    "np.zeros(2, 'n'), np.sort([2, 1], stable=range(2))",
    "np.kron(np.zeros((0, 2), dtype=np.complex64)[:, 1:].imag, np.ones(1))",
];

const REFUSED: &[&str] = &[
    "np.ones(1, dtype='bfloat16') % 0.084228516",
    "np.full(1, 0.084228516, dtype='bfloat16')",
    "np.ldexp(np.ones(1, dtype='bfloat16'), 1, dtype=np.float16)",
    "np.quantile(np.ones((2, 2)), 0.5, 0, out=(np.ones(2),))",
    "[a is b for a, b in [((1, 2), (1, 2))]]",
    "np.take(np.zeros((0, 0)), [-1], axis=0, mode='wrap')",
    "np.nancumsum(np.ones(2), out=np.ones(0))",
    "np.cumulative_sum(np.ones(1), include_initial=True, out=np.ones(1))",
    "np.round(np.float16(1), out=np.array(1j))",
    "[np.vecdot(v, np.ones((2, 2)), out=v) for v in [np.ones(2)]]",
    "np.einsum('i,i', np.ones(2, 'f4'), np.ones(2, 'f4'), optimize=True, out=np.array(1.0))",
    "np.nanmax([1.0], initial=np.nan)",
    "np.max(np.array([[1e-300], [-0.0]]), 0, out=np.ones(1, 'f4'))",
    "np.isin(np.array([-(2**63) + 1, -(2**63)]), np.arange(20, dtype=np.uint64))",
    "np.complex64(complex(0, np.nan)) < np.complex64(1)",
    "np.logspace(np.array(1, 'i2'), np.array(1, 'bfloat16'))",
    "np.fft.irfftn(np.ones((1, 1), 'bfloat16'))",
    "np.sum([1], keepdims=None)",
    "np.mean([1], where=-1)",
    "np.float16([-0.0]).astype(np.uint8, casting='same_value')",
    "np.var([0, 1, 2], where=[1, 2, 1])",
    "np.mean([1], where=np.int8(2))",
    "np.var(np.float16([[-6.104e-5, 0]]), axis=1, out=np.ones(1, 'bfloat16'))",
    "np.histogram(np.float16([-50020, 21260]), bins='sqrt')",
];

#[test]
fn the_reference_refuses_what_numpy_gives_by_accident() {
    for call in REFUSED {
        let result = Program::parse(&format!("return {call}"), &[]).unwrap().run(&[], &mut Direct);
        assert_eq!(result.err().map(|error| error.kind), Some(ErrorKind::Unsupported), "{call}");
    }
}

fn agree(programs: impl Iterator<Item = String>) {
    let numpy = process::start("numpy", &options()).unwrap();
    let examiner = Examiner::new(Some(&numpy), PATIENT);
    for program in programs {
        let spec = format!("kind: fallback\ncases: [{{name: corner, program: {program:?}}}]");
        let case = &spec::load(spec.as_bytes()).unwrap().cases[0];
        let verdict = examiner.examine(&[Subject { case, pinned: Pinned::No }]).remove(0);
        assert_eq!(verdict.outcome, Outcome::Passed, "{program}: {}", verdict.message);
    }
}

#[test]
#[ignore = "needs python3 with NumPy"]
fn numpy_agrees_in_the_other_corners() {
    agree(FOLLOWED.iter().map(|call| format!("return {call}")));
}

#[test]
fn a_narrow_signed_integer_needs_a_cast_to_be_compared_with_uint64() {
    let source = "return np.greater(np.ones(1, 'u8'), np.ones(1, 'i4'), casting='equiv')";
    let error = Program::parse(source, &[]).unwrap().run(&[], &mut Direct).unwrap_err();
    assert!(error.message.contains("input 1 from dtype('int32') to dtype('int64')"), "{error}");
}

#[test]
#[ignore = "needs python3 with NumPy"]
fn numpy_agrees_whichever_sign_a_nan_part_has() {
    let names =
        "sqrt exp exp2 expm1 log log1p sin cos tan sinh cosh tanh asin acos atan asinh acosh atanh sign reciprocal";
    // The processor chooses the sign of a NaN that arithmetic makes.
    let setup = "nan = np.float64(np.inf) * 0; z = np.array([complex(a, b) for a in PARTS for b in PARTS])";
    let setup = setup.replace("PARTS", "(0, -1.5, np.inf, -np.inf, nan, -nan)");
    agree(names.split(' ').map(|name| format!("{setup}; return np.{name}(z), np.{name}(np.complex64(1) * z)")));
}
