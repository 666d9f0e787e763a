// TensorFlow.js as a tenspec worker of single operations.

import { createInterface } from "node:readline";
import * as tf from "@tensorflow/tfjs-core";
import "@tensorflow/tfjs-backend-cpu";
import { apply, Unsupported } from "./operations.js";

/**
 * A tensor with the dtype that it stands for. Positions and integer sums are int64 in NumPy and int32 here.
 * @typedef {{tensor: tf.Tensor, dtype: string}} Held
 */

/** @type {Map<number, Held>} */
const tensors = new Map();

/** @param {number} number */
function held(number) {
  const found = tensors.get(number);
  if (!found) throw new Error(`no tensor ${number}`);
  return found;
}

/** @param {{$array: string, dtype: string, shape: number[]}} array */
function upload({ $array, dtype, shape }) {
  const bytes = new Uint8Array(Buffer.from($array, "base64"));
  if (dtype === "bool") return tf.tensor(bytes, shape, "bool");
  if (dtype === "float32") return tf.tensor(new Float32Array(bytes.buffer), shape, "float32");
  if (dtype === "int32") return tf.tensor(new Int32Array(bytes.buffer), shape, "int32");
  throw new Unsupported(dtype);
}

/** @param {Held} kept */
function download({ tensor, dtype }) {
  // What `dataSync` gives is not always an array of the tensor's own dtype, so the numbers are copied.
  const numbers = Array.from(tensor.dataSync());
  const isWidened = dtype === "int64" && tensor.dtype === "int32";
  const Typed = { bool: Uint8Array, int32: Int32Array }[String(tensor.dtype)] ?? Float32Array;
  const { buffer } = isWidened ? BigInt64Array.from(numbers, BigInt) : new Typed(numbers);
  const $array = Buffer.from(buffer).toString("base64");
  return { $array, encoding: "base64", dtype: isWidened ? dtype : tensor.dtype, shape: tensor.shape };
}

/** @param {any} request */
function answer(request) {
  if (request.hello) return { protocol: 1, operands: "cast", profile: { name: "tfjs", version: tf.version_core } };
  if (request.download) return { returned: download(held(request.download.tensor)) };
  if (request.upload) {
    const { tensor, array } = request.upload;
    tensors.set(tensor, { tensor: upload(array), dtype: array.dtype });
  } else if (request.apply) {
    // A clone shares the data, and lets the result be released apart from an operand that is handed back.
    const tensor = tf.tidy(() => tf.clone(apply(request.apply, (number) => held(number).tensor)));
    tensors.set(request.apply.tensor, { tensor, dtype: request.apply.dtype });
  } else {
    for (const number of request.release.tensors) {
      tensors.get(number)?.tensor.dispose();
      tensors.delete(number);
    }
  }
  return { returned: null };
}

// Only replies may reach standard output.
console.log = console.error;
tf.enableProdMode();
await tf.setBackend("cpu");

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  let reply;
  try {
    reply = answer(request);
  } catch (error) {
    const { name, message } = error instanceof Error ? error : new Error(String(error));
    reply = error instanceof Unsupported ? { unsupported: message } : { raised: { classes: [name], message } };
  }
  process.stdout.write(`${JSON.stringify({ id: request.id, ...reply })}\n`);
}
