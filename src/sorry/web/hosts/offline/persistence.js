// Asks the browser not to clear this site when it runs short of room.

/** A browser may say no at first, and yes once the game is installed. */
export const askToLast = async () => navigator.storage?.persist?.().catch(() => false);

addEventListener("appinstalled", askToLast);
// Safari tells of no install, and gives the installed game a storage of its own.
if (matchMedia("(display-mode: standalone)").matches) askToLast();
