// The kernels for one dtype. The host defines the macros in capitals before this.

namespace np {

using Element = ELEMENT;
using Wide = decltype(widen(Element()));

// The one argument of every kernel. It matches `Arguments` on the host, field by field.
struct Arguments {
    void* out;
    const void* operands[3];
    int64 count;  // Of the elements of `out`, which is contiguous.
    int64 choice;  // A function or a dtype.
    int64 terms, parts;  // Each lane of `terms` elements is added up into `parts` sums.
    Element constants[32 / sizeof(Element)];
    int64 axes;
    struct { int64 length, strides[3]; } axis[MAX_AXES];  // The fastest comes first.
};
static_assert(sizeof(Arguments) == ARGUMENTS_BYTES, "the host's Arguments differ");

// Finds the operands' elements at a row-major position.
struct Place {
    int64 offsets[3];

    INLINE Place(const Arguments& in, int64 position) : offsets{0, 0, 0} {
        for (int axis = 0; axis < in.axes; axis++) {
            // What is left needs no division at the last axis, which for most arrays is the only one.
            int64 rest = axis + 1 == in.axes ? 0 : position / in.axis[axis].length;
            int64 index = position - rest * in.axis[axis].length;
            for (int operand = 0; operand < 3; operand++) offsets[operand] += index * in.axis[axis].strides[operand];
            position = rest;
        }
    }

    template <class T = Element> INLINE T read(const Arguments& in, int operand) const {
        return static_cast<const T*>(in.operands[operand])[offsets[operand]];
    }
};

template <class To, class From> INLINE void put(const Arguments& in, int64 position, From x) {
    static_cast<To*>(in.out)[position] = to<To>(x);
}

INLINE void keep(const Arguments& in, int64 position, Element x) { static_cast<Element*>(in.out)[position] = x; }

// A grid of any size covers every element.
#define KERNEL(name) extern "C" __global__ void name(const Arguments in)
#define EACH(i) \
    for (int64 i = int64(blockIdx.x) * blockDim.x + threadIdx.x; i < in.count; i += int64(gridDim.x) * blockDim.x)

KERNEL(tenspec_fill) {
    EACH(i) keep(in, i, in.constants[0]);
}

// `arange` continues from its first two elements by their difference.
KERNEL(tenspec_ramp) {
    Wide first = widen(in.constants[0]), step = subtract(widen(in.constants[1]), first);
    EACH(i) {
        if (i < 2) keep(in, i, i == 0 ? in.constants[0] : in.constants[1]);
        else put<Element>(in, i, add(first, multiply(to<Wide>(i), step)));
    }
}

KERNEL(tenspec_copy) {
    EACH(i) keep(in, i, Place(in, i).read(in, 0));
}

KERNEL(tenspec_cast) {
    EACH(i) {
        Wide a = widen(Place(in, i).read(in, 0));
        switch (in.choice) { CASTS }
    }
}

KERNEL(tenspec_map) {
    EACH(i) {
        Place place(in, i);
        Wide a = widen(place.read(in, 0)), b = widen(place.read(in, 1));
        switch (in.choice) { FUNCTIONS }
    }
}

KERNEL(tenspec_select) {
    EACH(i) {
        Place place(in, i);
        keep(in, i, widen(place.read<boolean>(in, 0)) ? place.read(in, 1) : place.read(in, 2));
    }
}

// One level of a tree of sums. Neighbouring threads read neighbouring terms, and none waits for another.
KERNEL(tenspec_sum) {
    EACH(i) {
        Wide total = Wide();
        for (int64 term = i % in.parts; term < in.terms; term += in.parts) {
            total = add(total, widen(Place(in, i / in.parts * in.terms + term).read(in, 0)));
        }
        put<Element>(in, i, total);
    }
}

}  // namespace np
