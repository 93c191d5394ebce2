/** The command's own stand-ins for LeetCode's queues, by their names. */
declare module "*/javascript/queues.js" {
  const queues: Record<string, unknown>;
  export default queues;
}
