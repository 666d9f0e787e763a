// NumPy's dtypes, casts and arithmetic on single elements. NVRTC has no headers, so none is used.

namespace np {

using int8 = signed char;
using uint8 = unsigned char;
using int16 = short;
using uint16 = unsigned short;
using int32 = int;
using uint32 = unsigned int;
using int64 = long long;
using uint64 = unsigned long long;
using float32 = float;
using float64 = double;

// Any byte but 0 is true, and C++'s bool must not hold such a byte.
struct boolean { uint8 byte; };
struct float16 { uint16 bits; };
struct bfloat16 { uint16 bits; };
template <class F> struct Complex { F re, im; };
using complex64 = Complex<float>;
using complex128 = Complex<double>;

template <class A, class B> struct Same { static constexpr bool holds = false; };
template <class A> struct Same<A, A> { static constexpr bool holds = true; };
#define IS(A, B) (Same<A, B>::holds)
#define IS_FLOAT(T) (IS(T, float) || IS(T, double))
#define IS_COMPLEX(T) (IS(T, complex64) || IS(T, complex128))
#define IS_SIGNED(T) (IS(T, int8) || IS(T, int16) || IS(T, int32) || IS(T, int64))
#define INLINE __device__ inline

// An element in the type that it is computed with.
template <class T> INLINE T widen(T x) { return x; }
INLINE bool widen(boolean x) { return x.byte != 0; }
INLINE float widen(bfloat16 x) { return __uint_as_float(uint32(x.bits) << 16); }
INLINE float widen(float16 x) {
    uint32 sign = uint32(x.bits >> 15) << 31, exponent = x.bits >> 10 & 31, fraction = x.bits & 1023;
    if (exponent == 0) return __uint_as_float(sign | __float_as_uint(float(fraction) / 16777216.0f));
    return __uint_as_float(sign | (exponent == 31 ? 255 : exponent + 112) << 23 | fraction << 13);
}

// Shifts right by 1 to 63 bits, to nearest with ties to even.
INLINE uint64 rounded_shift(uint64 bits, int count) {
    return (bits + (1ull << (count - 1)) - 1 + (bits >> count & 1)) >> count;
}

// From double, because rounding to float first would round twice.
INLINE float16 nearest_float16(double x) {
    uint64 bits = __double_as_longlong(x), sign = bits >> 63 << 15, one = 1ull << 52;
    int exponent = int(bits >> 52 & 2047) - 1023;
    uint64 significand = one | (bits & (one - 1)), magnitude = 0;
    if (x != x) magnitude = 0x7e00;
    else if (exponent > 15) magnitude = 0x7c00;
    else if (exponent >= -14) magnitude = (uint64(exponent + 14) << 10) + rounded_shift(significand, 42);
    else if (exponent >= -25) magnitude = rounded_shift(significand, 28 - exponent);
    return {uint16(sign | magnitude)};
}

// Each step on the way to 16 bits makes an inexact result odd, so that only the last one rounds.
template <class From> INLINE bfloat16 nearest_bfloat16(From x) {
    double wide = double(x);
    if constexpr (IS(From, int64) || IS(From, uint64)) {
        uint64 size = wide < 0 ? 0 - uint64(x) : uint64(x);
        if (size >> 53) size = (size >> 11 | uint64((size & 2047) != 0)) << 11;
        wide = wide < 0 ? -double(size) : double(size);
    }
    float near = float(wide);
    uint32 bits = __float_as_uint(near);
    if (near != near) return {uint16(bits >> 16 | 0x40)};
    if (double(near) != wide) bits = (bits - uint32(wide < 0 ? double(near) < wide : double(near) > wide)) | 1;
    return {uint16(rounded_shift(bits, 16))};
}

// C++ leaves a float beyond the integer's range undefined, and NumPy leaves the answer free.
INLINE uint64 truncated(double x) {
    const double limit = 9223372036854775808.0;
    return x >= -limit && x < limit ? uint64(int64(x)) : x > 0 && x < 2 * limit ? uint64(x) : 0;
}

template <class T> INLINE bool truth(T x) { return x != T(0); }
template <class F> INLINE bool truth(Complex<F> z) { return z.re != 0 || z.im != 0; }

// `astype`, from a widened element to a stored one.
template <class To, class From> INLINE To to(From x) {
    if constexpr (IS(To, boolean)) return {uint8(truth(x))};
    else if constexpr (IS_COMPLEX(To) && IS_COMPLEX(From)) return {decltype(To::re)(x.re), decltype(To::re)(x.im)};
    else if constexpr (IS_COMPLEX(To)) return {decltype(To::re)(x), 0};
    else if constexpr (IS_COMPLEX(From)) return to<To>(x.re);
    else if constexpr (IS(To, float16)) return nearest_float16(double(x));
    else if constexpr (IS(To, bfloat16)) return nearest_bfloat16(x);
    else if constexpr (IS_FLOAT(From) && !IS_FLOAT(To)) return To(truncated(x));
    else return To(x);
}

// Signed overflow is undefined, so integers wrap by way of uint64.
template <class T> INLINE T add(T a, T b) {
    if constexpr (IS_COMPLEX(T)) return {a.re + b.re, a.im + b.im};
    else if constexpr (IS_FLOAT(T)) return a + b;
    else return T(uint64(a) + uint64(b));
}

template <class T> INLINE T subtract(T a, T b) {
    if constexpr (IS_COMPLEX(T)) return {a.re - b.re, a.im - b.im};
    else if constexpr (IS_FLOAT(T)) return a - b;
    else return T(uint64(a) - uint64(b));
}

template <class T> INLINE T multiply(T a, T b) {
    if constexpr (IS_COMPLEX(T)) return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    else if constexpr (IS_FLOAT(T)) return a * b;
    else if constexpr (IS(T, bool)) return a && b;
    else return T(uint64(a) * uint64(b));
}

template <class T> INLINE T negative(T a) {
    if constexpr (IS_COMPLEX(T)) return {-a.re, -a.im};
    else if constexpr (IS_FLOAT(T)) return -a;
    else return subtract(T(0), a);
}

#define IN_BOTH_WIDTHS(name, parameters, ...)                                       \
    template <class T> INLINE T name##_of parameters {                              \
        if constexpr (IS(T, float)) return name##f(__VA_ARGS__); else return name(__VA_ARGS__); \
    }
IN_BOTH_WIDTHS(fabs, (T a), a)
IN_BOTH_WIDTHS(floor, (T a), a)
IN_BOTH_WIDTHS(sqrt, (T a), a)
IN_BOTH_WIDTHS(fmod, (T a, T b), a, b)
IN_BOTH_WIDTHS(copysign, (T a, T b), a, b)

template <class T> INLINE T absolute(T a) {
    if constexpr (IS_FLOAT(T)) return fabs_of(a);
    else if constexpr (IS_SIGNED(T)) return a < 0 ? negative(a) : a;
    else return a;
}

template <class F> INLINE F divide(F a, F b) { return a / b; }

// Smith's method, which avoids needless overflow.
template <class F> INLINE Complex<F> divide(Complex<F> a, Complex<F> b) {
    if (!truth(b)) return {a.re / absolute(b.re), a.im / absolute(b.re)};
    if (absolute(b.re) >= absolute(b.im)) {
        F ratio = b.im / b.re, scale = 1 / (b.re + b.im * ratio);
        return {(a.re + a.im * ratio) * scale, (a.im - a.re * ratio) * scale};
    }
    F ratio = b.re / b.im, scale = 1 / (b.im + b.re * ratio);
    return {(a.re * ratio + a.im) * scale, (a.im * ratio - a.re) * scale};
}

template <class T> struct Division { T quotient, remainder; };

// Python's `divmod`. C++ leaves a zero divisor, and the least integer over -1, undefined.
template <class T> INLINE Division<T> divmod(T a, T b) {
    if constexpr (IS_FLOAT(T)) {
        T remainder = fmod_of(a, b);
        if (b == 0) return {a / b, remainder};
        T quotient = (a - remainder) / b;
        if (remainder == 0) remainder = copysign_of(T(0), b);
        else if ((b < 0) != (remainder < 0)) quotient -= 1, remainder += b;
        if (quotient == 0) return {copysign_of(T(0), a / b), remainder};
        T whole = floor_of(quotient);
        return {quotient - whole > T(0.5) ? whole + 1 : whole, remainder};
    } else {
        if (b == 0) return {0, 0};
        if constexpr (IS_SIGNED(T)) {
            if (b == -1) return {negative(a), 0};
            if (a % b != 0 && (a < 0) != (b < 0)) return {T(a / b - 1), T(a % b + b)};
        }
        return {T(a / b), T(a % b)};
    }
}

template <class T> INLINE bool has_nan(T a) { return a != a; }
template <class F> INLINE bool has_nan(Complex<F> z) { return z.re != z.re || z.im != z.im; }

template <class T> INLINE bool equal(T a, T b) { return a == b; }
template <class F> INLINE bool equal(Complex<F> a, Complex<F> b) { return a.re == b.re && a.im == b.im; }

template <class T> INLINE bool less(T a, T b) { return a < b; }
template <class F> INLINE bool less(Complex<F> a, Complex<F> b) {
    return (a.re < b.re && !has_nan(a.im) && !has_nan(b.im)) || (a.re == b.re && a.im < b.im);
}

}  // namespace np
