// The one way from the page to its host. The static site has another file in place of this one.

/** The message for when `call` rejects. */
export const OFFLINE_ADVICE = "advice-offline";
export const FIRST_VIEW = "edit";
/** Where a link leads. It must not hold the secret. */
export const HOME = `${location.origin}/`;
/** The message on where such a link opens. */
export const LINK_REACH = "share-reach-studio";

/**
 * Runs one of the engine's operations. It rejects only if the engine cannot be reached. The server
 * cannot stop a search, so the signal goes unheeded and a burst of requests does not pile up there.
 * @type {(operation: string, query: URLSearchParams, body: Blob | string, signal?: AbortSignal) => Promise<Response>}
 */
export const call = (operation, query, body) =>
  fetch(`api/${operation}?${query}`, { method: "POST", body });
