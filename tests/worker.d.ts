/** The server puts this in front of the service worker. */
declare const BUILD: { id: string; assets: string[] };
