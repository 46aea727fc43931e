"""Decides what the one line of messages says, so that a lesson is read before it goes."""

from collections import deque

from nightcat.ui.hud.messages import Message, Messages

HURRIED = 0.65
"""The share of its time that a lesson keeps when something else is waiting."""
STALE_SECONDS = 1.5
"""News that has waited this long would mislead."""


class Teller:
    def __init__(self, messages: Messages) -> None:
        self._messages = messages
        self._lessons: deque[Message] = deque()
        self._news: Message | None = None
        self._news_age = self._held = 0.0

    def teach(self, lesson: Message) -> None:
        self._lessons.append(lesson)

    def mention(self, news: Message) -> None:
        """Only the latest waits its turn."""
        self._news, self._news_age = news, 0.0

    def update(self, dt: float) -> None:
        self._held -= dt
        self._news_age += dt
        if self._held <= 0 and self._lessons:
            lesson = self._lessons.popleft()
            self._messages.say(lesson)
            self._held = lesson.seconds * HURRIED
        elif self._held <= 0 and self._news:
            if self._news_age < STALE_SECONDS:
                self._messages.say(self._news)
            self._news = None
        self._messages.update(dt)
