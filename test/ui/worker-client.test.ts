import { expose } from "comlink";
import { expect, it } from "vitest";
import { workerClient } from "../../src/ui/worker/client.ts";

const api = {
  double: (value: number) => 2 * value,
  hang: () => new Promise(() => {}),
  fail: () => Promise.reject(new Error("No script")),
};

/** A client whose workers are message ports in this thread. */
function setUp(timeoutMs: number) {
  const started: Worker[] = [];
  const start = () => {
    const { port1, port2 } = new MessageChannel();
    expose(api, port1);
    started.push(Object.assign(port2, { terminate: () => port2.close() }) as unknown as Worker);
    return started.at(-1) as Worker;
  };
  return { started, client: workerClient<typeof api>(start, (name) => (name === "hang" ? timeoutMs : 60_000)) };
}

it("starts one worker, at the first call", async () => {
  const { client, started } = setUp(60_000);
  expect(started).toHaveLength(0);
  expect(await Promise.all([client.call("double", 1), client.call("double", 2)])).toEqual([2, 4]);
  expect(started).toHaveLength(1);
});

it("replaces a stuck worker, and still answers the calls that waited", async () => {
  const { client, started } = setUp(20);
  const [stuck, waiting] = [client.call("hang"), client.call("double", 4)];
  await expect(stuck).rejects.toMatchObject({ reason: "timeout" });
  expect(await waiting).toBe(8);
  expect(started).toHaveLength(2);
});

it.each(["crashed", "cancelled"])("starts afresh after a call that %s", async (reason) => {
  const { client, started } = setUp(60_000);
  const call = client.call("hang");
  await expect.poll(() => started.length).toBe(1);
  if (reason === "cancelled") client.cancel();
  else started[0]?.dispatchEvent(new Event("error"));
  await expect(call).rejects.toMatchObject({ reason });
  expect(await client.call("double", 5)).toBe(10);
});

it("replaces a worker that threw, as it may have failed to fetch a script", async () => {
  const { client, started } = setUp(60_000);
  await expect(client.call("fail")).rejects.toThrow("No script");
  expect(await client.call("double", 5)).toBe(10);
  expect(started).toHaveLength(2);
});
