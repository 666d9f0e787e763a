# Faults of JAX 0.10.2.
version: 1
failures:
  - reason: "jax.jit(jnp.zeros_like)(x) lands on the default device, where eager zeros_like(x) follows a committed x"
    kind: value
    cases:
      - placement/operands::zeros_like_follows_a_host_tensor[true]
