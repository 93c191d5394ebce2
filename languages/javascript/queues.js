// Stand-ins for the queues that LeetCode provides, which are those of datastructures-js: version 6 of
// its priority queue. Like those, they give null when they are empty.
"use strict";

/** Two stacks, bottom to bottom. @template T */
class Deque {
  /** The first item is last. @type {T[]} */
  #head = [];
  /** @type {T[]} */
  #tail;

  /** @param {T[]} [items] */
  constructor(items) {
    this.#tail = Array.isArray(items) ? items : [];
  }

  /** @template T @param {T[]} items */
  static fromArray(items) {
    return new this(items);
  }

  /** Gives an empty stack the nearer half of the other. @template T @param {T[]} own @param {T[]} other */
  static #refill(own, other) {
    if (own.length > 0) return own;
    return other.splice(0, Math.ceil(other.length / 2)).reverse();
  }

  /** @param {T} item */
  pushFront(item) {
    this.#head.push(item);
    return this;
  }

  /** @param {T} item */
  pushBack(item) {
    this.#tail.push(item);
    return this;
  }

  popFront() {
    this.#head = Deque.#refill(this.#head, this.#tail);
    return this.#head.length > 0 ? this.#head.pop() : null;
  }

  popBack() {
    this.#tail = Deque.#refill(this.#tail, this.#head);
    return this.#tail.length > 0 ? this.#tail.pop() : null;
  }

  front() {
    if (this.isEmpty()) return null;
    return this.#head.length > 0 ? this.#head.at(-1) : this.#tail[0];
  }

  back() {
    if (this.isEmpty()) return null;
    return this.#tail.length > 0 ? this.#tail.at(-1) : this.#head[0];
  }

  size() {
    return this.#head.length + this.#tail.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  toArray() {
    return [...this.#head].reverse().concat(this.#tail);
  }

  clear() {
    this.#head = [];
    this.#tail = [];
  }

  clone() {
    return new Deque(this.toArray());
  }
}

/** @template T @extends {Deque<T>} */
class Queue extends Deque {
  /** @param {T} item */
  enqueue(item) {
    return this.pushBack(item);
  }

  /** @param {T} item */
  push(item) {
    return this.pushBack(item);
  }

  dequeue() {
    return this.popFront();
  }

  pop() {
    return this.popFront();
  }

  /** @param {any} wanted an item, or a test of one */
  contains(wanted) {
    const items = this.toArray();
    return typeof wanted === "function"
      ? items.some(wanted)
      : items.includes(wanted);
  }

  clone() {
    return new Queue(this.toArray());
  }
}

/** @template T @typedef {(a: T, b: T) => number} Compare */

/** A binary heap. An item goes behind another if their comparison is above 0. @template T */
class PriorityQueue {
  /** @type {T[]} */
  #heap;
  #compare;

  /** @param {Compare<T>} compare @param {T[]} [items] */
  constructor(compare, items) {
    if (typeof compare !== "function")
      throw new TypeError(
        "PriorityQueue takes a function that compares two items",
      );
    this.#compare = compare;
    this.#heap = Array.isArray(items) ? items : [];
    this.fix();
  }

  /** @param {any[]} items @param {any} order */
  static fromArray(items, order) {
    return new this(order, items);
  }

  /** @param {number} a @param {number} b */
  #isBehind(a, b) {
    return this.#compare(this.#heap[a], this.#heap[b]) > 0;
  }

  /** @param {number} a @param {number} b */
  #swap(a, b) {
    [this.#heap[a], this.#heap[b]] = [this.#heap[b], this.#heap[a]];
  }

  /** @param {number} at */
  #raise(at) {
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (!this.#isBehind(parent, at)) return;
      this.#swap(parent, at);
      at = parent;
    }
  }

  /** @param {number} at */
  #sink(at) {
    for (let child = 2 * at + 1; child < this.size(); child = 2 * at + 1) {
      if (child + 1 < this.size() && this.#isBehind(child, child + 1)) child++;
      if (!this.#isBehind(at, child)) return;
      this.#swap(at, child);
      at = child;
    }
  }

  fix() {
    for (let at = (this.size() >> 1) - 1; at >= 0; at--) this.#sink(at);
    return this;
  }

  /** @param {T} item */
  enqueue(item) {
    this.#heap.push(item);
    this.#raise(this.size() - 1);
    return this;
  }

  /** @param {T} item */
  push(item) {
    return this.enqueue(item);
  }

  dequeue() {
    if (this.isEmpty()) return null;
    this.#swap(0, this.size() - 1);
    const first = this.#heap.pop();
    this.#sink(0);
    return first;
  }

  pop() {
    return this.dequeue();
  }

  front() {
    return this.isEmpty() ? null : this.#heap[0];
  }

  back() {
    if (this.isEmpty()) return null;
    return this.#heap.reduce((last, item) =>
      this.#compare(item, last) > 0 ? item : last,
    );
  }

  /** @param {(item: T) => boolean} test */
  contains(test) {
    return this.#heap.some((item) => test(item));
  }

  /** Gives those that it has removed. @param {(item: T) => boolean} test */
  remove(test) {
    const items = this.toArray();
    this.#heap = items.filter((item) => !test(item)); // in order, which is a heap
    return items.filter((item) => test(item));
  }

  size() {
    return this.#heap.length;
  }

  isEmpty() {
    return this.size() === 0;
  }

  /** In order. */
  toArray() {
    return [...new PriorityQueue(this.#compare, [...this.#heap])];
  }

  clear() {
    this.#heap = [];
  }

  /** It empties the queue, as the original does. */
  *[Symbol.iterator]() {
    while (!this.isEmpty()) yield /** @type {T} */ (this.dequeue());
  }
}

/**
 * `order` is a function that gives an item's priority, or an object with a `compare`, or nothing.
 * @param {any} order @param {number} direction 1 for the least first, and -1 for the greatest
 * @returns {Compare<any>}
 */
function compareBy(order, direction) {
  if (typeof order?.compare === "function") return order.compare;
  const priorityOf = order ?? ((/** @type {unknown} */ item) => item);
  if (typeof priorityOf !== "function")
    throw new TypeError(
      "a priority queue takes a function that gives an item's priority",
    );
  return (a, b) => (priorityOf(a) < priorityOf(b) ? -direction : direction);
}

/** @template T @extends {PriorityQueue<T>} */
class MinPriorityQueue extends PriorityQueue {
  /** @param {any} [order] @param {T[]} [items] */
  constructor(order, items) {
    super(compareBy(order, 1), items);
  }
}

/** @template T @extends {PriorityQueue<T>} */
class MaxPriorityQueue extends PriorityQueue {
  /** @param {any} [order] @param {T[]} [items] */
  constructor(order, items) {
    super(compareBy(order, -1), items);
  }
}

module.exports = {
  Queue,
  Deque,
  PriorityQueue,
  MinPriorityQueue,
  MaxPriorityQueue,
};
