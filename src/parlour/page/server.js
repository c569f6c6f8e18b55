// Talking to the server, and waiting for it when it has gone away.

import { pause } from "./dom.js";
import { say, warn } from "./status.js";

const AWAY = "The server is not answering. Start parlour again, and this page will carry on.";
let away = false;

export class Refusal extends Error {}

/** @param {boolean} now */
function setAway(now) {
  if (now === away) return;
  away = now;
  warn(now ? AWAY : null);
  say(now ? "Waiting for the server. Your moves so far are safe." : "The server is back.");
}

/**
 * @param {string} path
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
function send(path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const write = body && { method: "POST", headers, body: JSON.stringify(body) };
  return fetch(`/api/${path}`, { ...write, signal });
}

/**
 * Asks until there is an answer. That is safe for a move too: it names the revision it is for.
 * @param {string} path
 * @param {object} [body]
 */
export async function call(path, body) {
  for (let retried = false; ; retried = true) {
    const text = await send(path, body)
      .then((response) => (response.status < 500 ? response.text() : null))
      .catch(() => null);
    setAway(text === null);
    if (text !== null) {
      const reply = JSON.parse(text);
      if (reply.warning) warn(reply.warning);
      if (reply.refused && !reply.state) throw new Refusal(reply.refused);
      return { ...reply, retried };
    }
    await pause(700);
  }
}

/**
 * Asks the coach, who may take a while and reports progress meanwhile. Cut off, it asks again.
 * @param {Ticket} ticket
 * @param {"hint" | "analysis" | "review" | "par"} ask
 * @param {(progress: {job?: string, done?: number, total?: number}) => void} onProgress
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function consult(ticket, ask, onProgress, signal) {
  let text = "";
  try {
    const response = await send("coach", { ticket, ask }, signal);
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      const lines = (text + part.value).split(/\n(?=.)/);
      text = lines.pop() ?? "";
      if (/^\{"progress".*\n$/.test(text)) onProgress(JSON.parse(text).progress);
    }
  } catch (error) {
    if (signal?.aborted) throw new Refusal(String(error));
    await pause(700);
    await call("pulse");
    return consult(ticket, ask, onProgress, signal);
  }
  const reply = JSON.parse(text);
  if (!reply.answer) throw new Refusal(reply.refused ?? "The coach was cut off. Ask again.");
  return reply.answer;
}

export async function watchServer() {
  for (;;) {
    await pause(2500);
    if (!document.hidden) await call("pulse");
  }
}
