const lines = [];
require("readline")
  .createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    const rows = lines.slice(1);
    const columns = [...rows[0]].map((_, c) => rows.map((row) => row[c]).join(""));
    if ([...rows, ...columns].some((line) => /SW|WS/.test(line))) {
      console.log(0);
      process.exit();
    }
    console.log(`1\n${rows.join("\n").replace(/\./g, "D")}`);
  });
