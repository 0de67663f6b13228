"""Turns Ansible's callback methods into the events that docs/playbooks.md lists."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ansible.plugins.callback import CallbackBase

_COUNTS = ("ok", "changed", "unreachable", "failed", "skipped", "rescued", "ignored")


def _part(result: Any, name: str) -> Any:
    """Before 2.19, the parts of a result have a leading underscore."""
    return getattr(result, name if hasattr(result, name) else "_" + name)


def _as_registered(result: Mapping[str, Any]) -> dict[str, Any]:
    if "censored" in result:
        return {"censored": result["censored"], "changed": result.get("changed", False)}
    public = {key: value for key, value in result.items() if not str(key).startswith("_ansible_")}
    if isinstance(public.get("results"), list):
        items = public["results"]
        public["results"] = [_as_registered(i) if isinstance(i, Mapping) else i for i in items]
    return public


class EventCallback(CallbackBase):  # type: ignore[misc]
    _play_name = ""

    def send(self, event: str, data: dict[str, Any]) -> None:
        raise NotImplementedError

    def v2_playbook_on_start(self, playbook: Any) -> None:
        self.send("playbook_start", {"playbook": playbook._file_name})

    def v2_playbook_on_play_start(self, play: Any) -> None:
        self._play_name = play.get_name().strip()
        self.send("play_start", {"play": self._play_name})

    def v2_playbook_on_task_start(self, task: Any, is_conditional: bool) -> None:
        self.send("task_start", self._task_keys(task))

    def v2_playbook_on_handler_task_start(self, task: Any) -> None:
        self.send("task_start", self._task_keys(task))

    def v2_runner_item_on_ok(self, result: Any) -> None:
        self._send_item(result, "ok")

    def v2_runner_item_on_failed(self, result: Any) -> None:
        self._send_item(result, "failed", ignored=bool(_part(result, "task").ignore_errors))

    def v2_runner_item_on_skipped(self, result: Any) -> None:
        self._send_item(result, "skipped")

    def v2_runner_on_ok(self, result: Any) -> None:
        self.send("task_result", self._result_keys(result, "ok"))

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        self.send("task_result", self._result_keys(result, "failed", bool(ignore_errors)))

    def v2_runner_on_skipped(self, result: Any) -> None:
        self.send("task_result", self._result_keys(result, "skipped"))

    def v2_runner_on_unreachable(self, result: Any) -> None:
        self.send("task_result", self._result_keys(result, "unreachable"))

    def v2_playbook_on_include(self, included_file: Any) -> None:
        label = self._label(included_file._vars, hidden=bool(included_file._task.no_log))
        item = {} if label is None else {"item": label}
        for host in included_file._hosts:
            self.send("include", {"file": included_file._filename, "host": host.name, **item})

    def v2_playbook_on_stats(self, stats: Any) -> None:
        hosts = {}
        for host in sorted(stats.processed):
            summary = stats.summarize(host)
            summary["failed"] = summary["failures"]
            hosts[host] = {count: summary[count] for count in _COUNTS}
        self.send("recap", {"hosts": hosts})

    def _task_keys(self, task: Any) -> dict[str, Any]:
        return {
            "play": self._play_name,
            "task": task.get_name().strip(),
            "action": task.action,
            "path": task.get_path(),
        }

    def _result_keys(self, result: Any, status: str, ignored: bool = False) -> dict[str, Any]:
        fields = _part(result, "result")
        keys = {
            **self._task_keys(_part(result, "task")),
            "host": _part(result, "host").get_name(),
            "status": "changed" if status == "ok" and fields.get("changed") else status,
            "ignored": ignored,
            "result": _as_registered(fields),
        }
        if fields.get("_ansible_verbose_always"):
            keys["verbose"] = True
        return keys

    def _send_item(self, result: Any, status: str, ignored: bool = False) -> None:
        fields = _part(result, "result")
        label = self._label(fields, hidden="censored" in fields)
        self.send("item_result", {**self._result_keys(result, status, ignored), "item": label})

    def _label(self, fields: Mapping[str, Any], hidden: bool) -> Any:
        return "(censored due to no_log)" if hidden else self._get_item_label(fields)
