// How a request reaches the Python core: here, over HTTP. The site has its own file of this name.

const TIMEOUT_MS = 8000;
const CHARACTERS_PER_MS = 100; // An import is given longer.

export const isSite = false;

const token = takeToken();

/**
 * Rejects when there is no answer: with a RangeError if asking again would not help.
 * @param {string} text
 * @returns {Promise<string>}
 */
export async function request(text) {
  const response = await fetch("/command", {
    method: "POST",
    body: text,
    headers: { "patience-token": token },
    signal: AbortSignal.timeout(TIMEOUT_MS + Math.round(text.length / CHARACTERS_PER_MS)),
  });
  const answer = await response.text();
  if (response.ok) return answer;
  if (response.status === 403) return shutOut(answer);
  throw new RangeError(answer);
}

/** It is kept in this origin's storage, as a cookie would go to every port of the machine. */
function takeToken() {
  const url = new URL(location.href);
  if (url.searchParams.has("token")) {
    url.searchParams.delete("token");
    history.replaceState(history.state, "", url);
  }
  const given = document.querySelector("meta[name=token]")?.getAttribute("content");
  try {
    if (given) localStorage.setItem("token", given);
    return localStorage.getItem("token") ?? "";
  } catch {
    return given ?? ""; // Storage is refused, so it lasts until a reload.
  }
}

/**
 * @param {string} advice
 * @returns {Promise<never>}
 */
function shutOut(advice) {
  const main = document.createElement("main");
  main.className = "start";
  main.append(
    Object.assign(document.createElement("h1"), { textContent: "This browser has no token" }),
    Object.assign(document.createElement("p"), { textContent: advice, role: "alert" }),
  );
  document.body.replaceChildren(main);
  return new Promise(() => {});
}
