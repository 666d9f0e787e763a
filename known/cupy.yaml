# CuPy 14.3.0 passes every case that it can run without a GPU.
version: 1
failures: []
