# What `cargo bench --bench operations` times, by family.
#
# x, y (float64 in 0.1 to 0.9), f, g (the same as float32), i, j (int64 from 1 to 1,000), mask, z (complex128) and
# positions are vectors of n elements; m is a square float64 matrix of about n, and h the same as float32.
# e is a float16 vector, w a float64 one that may be written to, and s and t are float64 scalars.
# Strided vectors are every other element; a strided matrix is a transposed one.
arithmetic: [x + y, f * g, x / y, x * 2.5, i - j, -f, np.abs(x), np.sqrt(f), "m + m[0]", z * z]
integer: [i // j, i % 7, i & j, i << 3, i * j]
comparison: [x < y, f == g, "np.maximum(x, y)", np.isnan(f), "np.where(mask, x, y)", "np.clip(f, 0.3, 0.6)", "np.isclose(x, y)"]
rounding: [np.floor(x), np.rint(f), "np.round(x, 2)", x % 0.3, np.sign(x)]
exponential: [np.exp(x), np.exp(f), np.log(x), np.log(f), np.log1p(x), np.expm1(f), x ** y, f ** g]
trigonometric: [np.sin(x), np.sin(f), np.cos(x), np.tan(f), np.tanh(x), np.tanh(f), np.arcsin(x), "np.arctan2(f, g)"]
mixed: [e + e, np.exp(e), np.sum(e), x + f, i * x, i / j, f * mask]
casts: [x.astype(np.float32), f.astype(np.float64), i.astype(np.float64), x.astype(np.int32), f.astype(np.float16)]
creation: [np.ones(n), np.arange(n), "np.linspace(0, 1, n)", "np.full(n, 3, dtype=np.int32)", np.tril(m)]
rearranging: [x.copy(), "np.concatenate([x, y])", np.ascontiguousarray(m.T), "np.roll(x, 3)", "np.repeat(f, 2)", "np.tile(f, 2)", "np.pad(m, 1)", "np.stack([f, g], axis=1)"]
indexing: ["x[positions]", "x[mask]", "np.take(m, positions[:len(m)] % len(m), axis=0)", np.nonzero(mask)]
views: ["x[1:]", "x[::-1]", "m[0]", "m[:, 1]", "x[:, None]", m.T, "x.reshape(2, -1)"]
elements: ["x[3]", "m[1, 2]", "w[0] = 1", "w[1] += 0.5", s + t, s * 2.0, np.sqrt(s)]
reductions: [np.sum(x), np.sum(f), np.sum(i), np.max(x), np.argmax(f), np.any(x > 1), "np.sum(m, axis=0)", "np.sum(m, axis=1)", "np.min(h, axis=0)"]
statistics: [np.mean(x), np.std(x), "np.var(m, axis=0)", np.median(x), np.nanmean(x), "np.quantile(f, 0.3)", "np.histogram(x, bins=20)", np.bincount(i)]
scans: [np.cumsum(x), np.cumsum(i), "np.cumsum(m, axis=0)", np.maximum.accumulate(f), np.diff(x)]
sorting: [np.sort(x), np.sort(f), np.sort(i), np.argsort(f), "np.sort(m, axis=1)", np.unique(i), "np.searchsorted(np.arange(1000), i)", "np.isin(i, j[:100])"]
products: [m @ m, h @ h, "np.dot(x, y)", "m @ m[0]", "np.outer(m[0], m[1])", "np.einsum('ij,ij->i', m, m)"]
linalg: ["np.linalg.solve(m, m[0])", np.linalg.inv(m), np.linalg.slogdet(m), np.linalg.norm(x), np.linalg.qr(m), np.linalg.svdvals(m), np.linalg.eigvalsh(m)]
fft: [np.fft.fft(z), np.fft.rfft(x), np.fft.rfft(f), np.fft.fftn(m)]
