# NumPy 2.4.6 passes every case.
version: 1
failures: []
