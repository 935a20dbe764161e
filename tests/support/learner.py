"""A device at the practice table, using the routes that its page does."""

import html
import json
import re

from tests.support.server import http_session


class Learner:
    def __init__(self, server, slot="daily"):
        self.url, self.slot, self.http, self.heard = server.url, slot, http_session(), []

    def post(self, path="", **body):
        reply = self.http.post(f"{self.url}/ui/practice/{self.slot}{path}", json=body)
        self.heard.append(reply.text)
        return reply

    def page(self, query=""):
        text = self.http.get(f"{self.url}/practice{query}").text
        self.heard.append(html.unescape(re.search('data-boot="(.*?)"', text)[1]))
        return json.loads(self.heard[-1])

    def scene(self):
        return self.page(f"?match={self.slot}")["table"]["scene"]

    def play(self, pick=0, moves=10_000):
        """Always the first legal play, or the last. Give the last scene."""
        scene = self.scene()
        for _ in range(moves):
            if scene["result"] and scene["result"]["is_final"]:
                break
            ask = scene["ask"] or {"count": 0}
            cards = (
                ask["plays"][pick]
                if "plays" in ask
                else scene["frames"][-1]["held"][: ask["count"]]
            )
            scene = self.post("/moves", step=scene["step"], cards=cards).json()
        return scene

    def daily(self, name, **how):
        assert self.post(name=name).ok
        return self.play(**how)
