## The engines

engine-downloading = Getting the engine, once: { $megabytes } MB
engine-download = Download
engine-unreachable = The engine could not be loaded. Check your connection.
engine-outdated = The engine has a newer version. Update the page to use it.
engine-stopped = The engine stopped unexpectedly.
engine-data-damaged = The engine’s data arrived damaged.
engine-illegal-game = The rules cannot give this game.
engine-game-over = The game is over.
engine-unsupported = The engine cannot do that for this game.

### Fetched on need

## Offline use

offline-fetch = Get everything for offline use
offline-fetch-size = Get everything for offline use ({ $megabytes } MB)
offline-fetching = Getting everything for offline use…
offline-whole = Everything is on this device, and works offline.
offline-failed = Not everything could be fetched. Check your connection.
offline-impossible = This browser cannot keep the site for offline use at this address.
