// What CUDA gives a kernel, for the host. Threads run one after another.

#define __device__
#define __global__

// The double runs one kernel at a time.
static struct { unsigned x; } gridDim, blockDim, blockIdx, threadIdx;

#define __uint_as_float(x) __builtin_bit_cast(float, x)
#define __float_as_uint(x) __builtin_bit_cast(unsigned, x)
#define __double_as_longlong(x) __builtin_bit_cast(long long, x)

extern "C" {
float fabsf(float), floorf(float), sqrtf(float), fmodf(float, float), copysignf(float, float);
double fabs(double), floor(double), sqrt(double), fmod(double, double), copysign(double, double);
}

struct Entry {
    unsigned long argument_bytes;
    void (*run)(const void* argument, unsigned blocks, unsigned threads);
};

template <class Argument> Argument argument_of(void (*kernel)(Argument));

// Last to first, so that a kernel which counts on an order goes wrong.
template <auto kernel> void run(const void* bytes, unsigned blocks, unsigned threads) {
    decltype(argument_of(kernel)) argument;
    __builtin_memcpy(&argument, bytes, sizeof argument);
    gridDim.x = blocks, blockDim.x = threads;
    for (blockIdx.x = blocks; blockIdx.x-- > 0;) {
        for (threadIdx.x = threads; threadIdx.x-- > 0;) kernel(argument);
    }
}

#define ENTRY(kernel) extern "C" const Entry kernel##_entry = {sizeof(argument_of(kernel)), run<kernel>};
