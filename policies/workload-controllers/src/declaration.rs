use pitfall_sdk::prelude::*;

use crate::rules::{
    generated_label_in_selector, illegal_template_metadata, impossible_date, indexed_job_name,
    reserved_job_label, statefulset_name_too_long, zero_starting_deadline,
};

pub const DECLARATION: Declaration = Declaration {
    id: "workload-controllers",
    summary: "Names, selectors and schedules that a controller cannot work with",
    judges: Kinds::Only(pitfall_workloads::KINDS),
    routes: &[pitfall_workloads::ROUTE, pitfall_workloads::ROLLOUT_ROUTE],
    codes: &[
        statefulset_name_too_long::CODE,
        generated_label_in_selector::CODE,
        illegal_template_metadata::CODE,
        indexed_job_name::CODE,
        reserved_job_label::CODE,
        zero_starting_deadline::CODE,
        impossible_date::CODE,
    ],
    symptoms: SYMPTOMS,
    defers_to_patches: true,
    ..Declaration::DEFAULT
};

const AUDIT: &[&str] = &["pitfall audit --policy workload-controllers"];

const SYMPTOMS: &[Symptom] = &[
    Symptom {
        // Newer releases count "bytes" in place of "characters".
        fragments: &["in StatefulSet", "metadata.labels: Invalid value", "must be no more than 63"],
        example: "create Pod NAME-0 in StatefulSet NAME failed error: Pod \"NAME-0\" is invalid: \
                  metadata.labels: Invalid value: \"NAME-778b499b87\": must be no more than 63 \
                  characters",
        cause: "The label is controller-revision-hash, which the controller makes of the \
                StatefulSet's name and a hash (`statefulset-name-too-long`).",
        confirm: AUDIT,
        fix: "Shorten the name to 52 characters. Claims are named after it, so existing data \
              does not follow.",
    },
    Symptom {
        fragments: &["pods \"", "-0\" already exists"],
        example: "Error syncing StatefulSet, requeuing: pods \"db-0\" already exists",
        cause: "A pod has the name that the StatefulSet needs, and its selector does not match \
                it. It may be its own, if the selector has a label that the controller \
                overwrites (`generated-label-in-selector`).",
        confirm: AUDIT,
        fix: "Delete the StatefulSet and that pod, and create it without the label.",
    },
    Symptom {
        fragments: &["name is neither a standard finalizer name nor is it fully qualified"],
        example: "Error creating: Pod \"web-644f59d8f8-v6fng\" is invalid: \
                  metadata.finalizers[0]: Invalid value: \"cleanup\": name is neither a standard \
                  finalizer name nor is it fully qualified",
        cause: "A finalizer lacks its domain. The API server allows that in a template and \
                refuses it in a pod or a claim (`illegal-template-metadata`).",
        confirm: AUDIT,
        fix: "Write it as example.com/cleanup, or remove it.",
    },
    Symptom {
        fragments: &["will not able to create pod with invalid DNS label"],
        example: "Error creating job: Job.batch \"NAME-29970164\" is invalid: metadata.name: \
                  Invalid value: \"NAME-29970164\": will not able to create pod with invalid DNS \
                  label: NAME-29970164-10",
        cause: "Each pod of an Indexed Job has the Job's name and its index as a host name, of at \
                most 63 characters and without a dot (`indexed-job-name`).",
        confirm: AUDIT,
        fix: "Shorten the name, and write dashes in place of dots.",
    },
    Symptom {
        fragments: &["Error creating job", "spec.template.metadata.labels[", "must be"],
        example: "Error creating job: Job.batch \"report-29970164\" is invalid: \
                  spec.template.metadata.labels[job-name]: Invalid value: \
                  {\"job-name\":\"report\"}: must be 'report-29970164'",
        cause: "The CronJob's pod template sets a label that each Job must set itself \
                (`reserved-job-label`).",
        confirm: AUDIT,
        fix: "Remove job-name and controller-uid from the template's labels.",
    },
    Symptom {
        fragments: &["time difference between two schedules is less than 1 second"],
        example: "InvalidSchedule: invalid schedule: 0 0 30 2 * : time difference between two \
                  schedules is less than 1 second",
        cause: "The schedule has no next run, because none of its months has its day \
                (`impossible-date`).",
        confirm: &["kubectl get cronjobs -A"],
        fix: "Correct the date. For a CronJob that is only run by hand, set suspend: true.",
    },
];
