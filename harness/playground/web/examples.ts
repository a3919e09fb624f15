import booleanLabel from "../../../examples/1-boolean-label.yaml";
import podMutator from "../../../examples/2-pod-mutator.yaml";
import webhookDeadlock from "../../../examples/3-webhook-deadlock.yaml";
import missedPool from "../../../examples/4-missed-pool.yaml";
import cgroupDriver from "../../../examples/5-cgroup-driver.yaml";
import blockedDrain from "../../../examples/6-blocked-drain.yaml";
import rootInitContainer from "../../../examples/7-root-init-container.yaml";

export interface Example {
  title: string;
  /** The comment that opens the file, with `code` in backticks. */
  story: string;
  manifest: string;
}

function example(title: string, file: string): Example {
  const [comment = ""] = file.match(/^(#.*\n)*/) ?? [];
  return { title, story: comment.replace(/^# ?/gm, ""), manifest: file.slice(comment.length) };
}

export const EXAMPLES = [
  example("A boolean stops an upgrade", booleanLabel),
  example("Tolerations get the blame", podMutator),
  example("A cluster does not come back", webhookDeadlock),
  example("A pool misses its config", missedPool),
  example("The kubelet will not start", cgroupDriver),
  example("A drain never ends", blockedDrain),
  example("A pod can never start", rootInitContainer),
] as const;
