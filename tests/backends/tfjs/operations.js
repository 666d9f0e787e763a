// Each of NumPy's operations that TensorFlow.js has, under its name there. No answer is repaired.

import * as tf from "@tensorflow/tfjs-core";

/** What the library lacks. */
export class Unsupported extends Error {
  /** @param {string} what */
  constructor(what) {
    super(`lacks ${what}`);
  }
}

/** An `apply` request, which remembers the parameters that nobody has read. */
class Operation {
  /**
   * @param {{name: string, operands: number[], dtype: string, shape?: number[], parameters: Record<string, any>}} request
   * @param {(number: number) => tf.Tensor} tensorOf
   */
  constructor(request, tensorOf) {
    this.request = request;
    this.tensorOf = tensorOf;
    this.unread = new Set(Object.keys(request.parameters));
    /** @type {any[]} */
    this.operands = request.operands.map(tensorOf);
  }

  /** @returns {never} */
  lacking() {
    throw new Unsupported(`this form of ${this.request.name}`);
  }

  checkAllRead() {
    const [unread] = this.unread;
    if (unread) throw new Unsupported(`'${unread}' in ${this.request.name}`);
  }

  /** @param {string} name */
  parameter(name) {
    this.unread.delete(name);
    return this.request.parameters[name];
  }

  /**
   * A plain value of the same type as `otherwise`.
   * @template T
   * @param {string} name
   * @param {T} otherwise
   * @returns {T}
   */
  value(name, otherwise) {
    const value = this.parameter(name)?.value ?? otherwise;
    return typeof value === typeof otherwise ? value : this.lacking();
  }

  /** @returns {number[]} */
  get axes() {
    return this.parameter("axis")?.axes ?? this.lacking();
  }

  get axis() {
    return this.axes[0];
  }

  get shape() {
    return this.request.shape ?? this.lacking();
  }

  get dtype() {
    const { dtype } = this.request;
    if (dtype === "float32" || dtype === "int32" || dtype === "bool") return dtype;
    throw new Unsupported(dtype);
  }
}

/** @typedef {(operation: Operation) => tf.Tensor} Kernel */

/**
 * Kernels that take nothing but operands, all of one of `dtypes`, and give a dtype that the library has.
 * @param {string[]} dtypes
 * @param {Record<string, (...operands: any[]) => tf.Tensor>} functions
 * @returns {Record<string, Kernel>}
 */
function direct(dtypes, functions) {
  const kernel = (/** @type {(...operands: any[]) => tf.Tensor} */ run) => (/** @type {Operation} */ op) =>
    op.dtype && op.operands.every((x) => dtypes.includes(x.dtype)) ? run(...op.operands) : op.lacking();
  return Object.fromEntries(Object.entries(functions).map(([name, run]) => [name, kernel(run)]));
}

/**
 * @param {string[]} dtypes
 * @param {(x: tf.Tensor, axes: number[], keepDims: boolean) => tf.Tensor} reduce
 * @returns {Kernel}
 */
function reduction(dtypes, reduce) {
  return (op) =>
    dtypes.includes(op.operands[0].dtype) ? reduce(op.operands[0], op.axes, op.value("keepdims", false)) : op.lacking();
}

/** @param {Operation} op */
function subscript(op) {
  /** @type {{start: number, count: number, step: number}[]} */
  const slices = op
    .parameter("index")
    .index.filter((/** @type {any} */ part) => part !== "new_axis")
    .map(
      (/** @type {any} */ part) => part.slice ?? ("at" in part ? { start: part.at, count: 1, step: 1 } : op.lacking()),
    );
  if (slices.length === 0 || slices.some(({ step }) => step !== 1)) return op.lacking();
  const [starts, counts] = [slices.map(({ start }) => start), slices.map(({ count }) => count)];
  return tf.reshape(tf.slice(op.operands[0], starts, counts), op.shape);
}

const FLOATS = ["float32"];
const NUMBERS = ["float32", "int32"];

/** @type {Record<string, Kernel>} */
const KERNELS = {
  ...direct(FLOATS, {
    exp: tf.exp,
    expm1: tf.expm1,
    log: tf.log,
    log1p: tf.log1p,
    sqrt: tf.sqrt,
    sin: tf.sin,
    cos: tf.cos,
    tan: tf.tan,
    sinh: tf.sinh,
    cosh: tf.cosh,
    tanh: tf.tanh,
    arcsin: tf.asin,
    arccos: tf.acos,
    arctan: tf.atan,
    arcsinh: tf.asinh,
    arccosh: tf.acosh,
    arctanh: tf.atanh,
    arctan2: tf.atan2,
    ceil: tf.ceil,
    floor: tf.floor,
    rint: tf.round,
    round: tf.round,
    fabs: tf.abs,
    reciprocal: tf.reciprocal,
    divide: tf.div,
    isnan: tf.isNaN,
    isinf: tf.isInf,
    isfinite: tf.isFinite,
  }),
  ...direct(NUMBERS, {
    negative: tf.neg,
    absolute: tf.abs,
    sign: tf.sign,
    square: tf.square,
    add: tf.add,
    subtract: tf.sub,
    multiply: tf.mul,
    remainder: tf.mod,
    power: tf.pow,
    maximum: tf.maximum,
    minimum: tf.minimum,
    equal: tf.equal,
    not_equal: tf.notEqual,
    less: tf.less,
    less_equal: tf.lessEqual,
    greater: tf.greater,
    greater_equal: tf.greaterEqual,
  }),
  ...direct(["int32"], { floor_divide: tf.floorDiv }),
  ...direct(["bool"], {
    logical_and: tf.logicalAnd,
    logical_or: tf.logicalOr,
    logical_xor: tf.logicalXor,
    logical_not: tf.logicalNot,
  }),
  sum: reduction(FLOATS, tf.sum),
  prod: reduction(FLOATS, tf.prod),
  mean: reduction(FLOATS, tf.mean),
  var: reduction(FLOATS, (x, axes, keepDims) => tf.moments(x, axes, keepDims).variance),
  max: reduction(NUMBERS, tf.max),
  min: reduction(NUMBERS, tf.min),
  all: reduction(["bool"], tf.all),
  any: reduction(["bool"], tf.any),
  argmax: (op) => tf.argMax(op.operands[0], op.axis),
  argmin: (op) => tf.argMin(op.operands[0], op.axis),
  cumsum: (op) => (op.dtype === "float32" ? tf.cumsum(op.operands[0], op.axis) : op.lacking()),
  cumprod: (op) => (op.dtype === "float32" ? tf.cumprod(op.operands[0], op.axis) : op.lacking()),
  where: ({ operands: [mask, a, b] }) => tf.where(tf.cast(mask, "bool"), a, b),
  matmul: (op) =>
    op.operands.every((x) => x.rank > 1 && x.dtype === "float32")
      ? tf.matMul(op.operands[0], op.operands[1])
      : op.lacking(),
  zeros: (op) => tf.zeros(op.shape, op.dtype),
  ones: (op) => tf.ones(op.shape, op.dtype),
  astype: (op) => tf.cast(op.operands[0], op.dtype),
  reshape: (op) => tf.reshape(op.operands[0], op.shape),
  broadcast_to: (op) => tf.broadcastTo(op.operands[0], op.shape),
  transpose: (op) => tf.transpose(op.operands[0], op.axes),
  flip: (op) => tf.reverse(op.operands[0], op.axes),
  concatenate: (op) => tf.concat(op.operands, op.axis),
  stack: (op) => tf.stack(op.operands, op.axis),
  unstack: (op) => tf.unstack(op.operands[0], op.axis)[op.value("output", 0)],
  "[]": subscript,
};

/**
 * The library's answer to an `apply` request.
 * @param {ConstructorParameters<typeof Operation>[0]} request
 * @param {(number: number) => tf.Tensor} tensorOf
 */
export function apply(request, tensorOf) {
  if (!Object.hasOwn(KERNELS, request.name)) throw new Unsupported(request.name);
  const operation = new Operation(request, tensorOf);
  try {
    return KERNELS[request.name](operation);
  } finally {
    // Neither a result nor an error counts if a parameter was left out.
    operation.checkAllRead();
  }
}
