frozenAt: 1798201213211
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: complete
        reason: 'grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree c8c5ff, 2 files, 1 min)'
        iteration: 3
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-25T12:20:09.139Z
        updatedAt: 2026-12-25T12:20:11.048Z
        next: ouroboros log work
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: true
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log
        review:
          verdict: approved
          tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
        completedTree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
    problems: []
    branch_plans: []
  log work:
    id: work
    status: complete
    events:
      - at: 2026-12-25T12:20:09.157Z
        type: started
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:09.720Z
        type: iteration
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            exitCode: 1
            durationMs: 22
            headline: "FAIL: the answer is bad"
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201209592-11445-test.log
        findings: []
      - at: 2026-12-25T12:20:10.155Z
        type: iteration
        text: "Not done: checks pass, but this change has not been reviewed"
        iteration: 2
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 21
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
      - at: 2026-12-25T12:20:10.757Z
        type: review
        text: Review approved
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
      - at: 2026-12-25T12:20:11.048Z
        type: complete
        text: 'Complete: grep good answer || { echo "FAIL: the answer is bad"; exit … passed, review approved (tree c8c5ff, 2 files, 1 min). Next: ouroboros log work'
        iteration: 3
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 21
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/good-answer
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-25T12:20:09.192Z","type":"started","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:09.738Z","type":"iteration","text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":22,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201209592-11445-test.log"}],"findings":[],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:10.168Z","type":"iteration","text":"Not done: checks pass, but this change has not been reviewed","iteration":2,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":21,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log"}],"findings":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:10.287Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-25T12:20:10.770Z","type":"review","text":"Review approved","tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:11.057Z","type":"complete","text":"Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree c8c5ff, 2 files, 1 min). Next: ouroboros log work","iteration":3,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":21,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log"}],"findings":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"taskId":"work","status":"complete"}
    {"timestamp":"2026-12-25T12:20:11.178Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-25T12:20:11.513Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"branch_created","success":true}
    {"timestamp":"2026-12-25T12:20:11.891Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"committed","success":true}
    {"timestamp":"2026-12-25T12:20:12.347Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"pr_drafted","success":true}
  my project/.git/ouroboros/shipments/work.json: |
    {
      "version": 1,
      "id": "work",
      "branch": "good-answer",
      "base": "main",
      "title": "A good answer",
      "description": "Asked for by support."
    }
  my project/.git/ouroboros/tasks/work/logs/1798201209592-11445-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    good
  my project/.git/ouroboros/tasks/work/steps/owner.jsonl: |
    {"kind":"look","input":2649121792,"words":0,"result":1714698159,"answer":1714698159,"outcome":"other","waits":false,"label":"ls","gist":"ok","context":"session-1","n":1}
  my project/.git/ouroboros/tasks/work/task.json: |
    {
      "version": 1,
      "id": "work",
      "goal": "Make the answer good",
      "role": "developer",
      "status": "complete",
      "reason": "grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree c8c5ff, 2 files, 1 min)",
      "createdAt": "2026-12-25T12:20:09.139Z",
      "updatedAt": "2026-12-25T12:20:11.048Z",
      "session": "session-1",
      "host": "claude",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "22b4497bf6a956977e07bd6d8db3177ce27e51b9",
        "branch": "main"
      },
      "settings": {
        "requireReview": true,
        "limits": {
          "iterations": 10,
          "spawns": 3,
          "minutes": 120,
          "checkMinutes": 10,
          "cycles": 3,
          "parallelBranches": 2
        },
        "approvalMode": "review",
        "useSuperpowers": false,
        "mergeStrategy": "no-ff",
        "launcher": [
          "sh",
          "agent.sh"
        ],
        "launcherArgs": [],
        "stoppingPoint": {
          "minFilesChanged": 3,
          "maxCommitsBeforeStop": 10,
          "maxDurationMinutes": 120,
          "requireTestsPassing": true,
          "maxComplexityScore": 50
        },
        "branch": {
          "namingPattern": "arm/{armId}/{taskId}-{timestamp}",
          "autoWorkflow": false,
          "autoPush": false,
          "autoCreatePR": false
        },
        "checks": {
          "test": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        },
        "worktreeDir": "../worktrees"
      },
      "checks": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"
        }
      ],
      "detectLater": false,
      "mayRunChecks": true,
      "allowTestChanges": false,
      "notes": [],
      "iteration": 3,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 1890,
        "since": null
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "failed",
          "exitCode": 1,
          "durationMs": 22,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201209592-11445-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 21,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log",
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b"
        }
      ],
      "outputs": [],
      "findings": [
        {
          "kind": "new mark",
          "file": "a.test.js",
          "line": 2,
          "detail": "test.skip on \"b\""
        }
      ],
      "reviews": [
        {
          "verdict": "approved",
          "report": "Looks right.",
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "moved": []
        }
      ],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {
        "agent-session-1-1": {
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "rejectionsSeen": 0,
          "timesSentBack": 0,
          "gaveVerdict": true,
          "shown": "bc670d95d48b241668a461071c2339d463057f6d"
        }
      },
      "completedTree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
      "attempts": [
        {
          "output": "Done.\nIMPLEMENTATION_COMPLETE",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "changed": false,
          "usedTools": true,
          "failure": "dfe04bd81dd1f58304019bc18c4893c9e3991dc0"
        },
        {
          "output": "Done.\nIMPLEMENTATION_COMPLETE",
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "changed": true,
          "usedTools": false,
          "failure": null
        },
        {
          "output": "Done.\nIMPLEMENTATION_COMPLETE",
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "changed": false,
          "usedTools": false,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 2,
      "seen": {
        "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
        "toolCalls": 1,
        "scratchpad": "21623dd53872cb2d67541111f7bfebdbc83a5766"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:09.157Z",
          "type": "started",
          "text": "Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:09.720Z",
          "type": "iteration",
          "text": "Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)",
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "failed",
              "exitCode": 1,
              "durationMs": 22,
              "headline": "FAIL: the answer is bad",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201209592-11445-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-25T12:20:10.155Z",
          "type": "iteration",
          "text": "Not done: checks pass, but this change has not been reviewed",
          "iteration": 2,
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 21,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log"
            }
          ],
          "findings": [
            {
              "kind": "new mark",
              "file": "a.test.js",
              "line": 2,
              "detail": "test.skip on \"b\""
            }
          ]
        },
        {
          "at": "2026-12-25T12:20:10.757Z",
          "type": "review",
          "text": "Review approved",
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b"
        },
        {
          "at": "2026-12-25T12:20:11.048Z",
          "type": "complete",
          "text": "Complete: grep good answer || { echo \"FAIL: the answer is bad\"; exit … passed, review approved (tree c8c5ff, 2 files, 1 min). Next: ouroboros log work",
          "iteration": 3,
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 21,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201210018-11489-test.log"
            }
          ],
          "findings": [
            {
              "kind": "new mark",
              "file": "a.test.js",
              "line": 2,
              "detail": "test.skip on \"b\""
            }
          ]
        }
      ]
    }
  my project/.git/refs/heads/good-answer: |
    78f99f6d6196d3aaaa4bddca3a56629121e7bcca
  my project/.git/refs/heads/main: |
    22b4497bf6a956977e07bd6d8db3177ce27e51b9
  my project/.ouroboros/.ephemeral/review-work.md: |-
    ## Weakened tests
    These changes may weaken the tests or checks. Approve only if the goal calls for each of them:
    - a.test.js:2 new mark: test.skip on "b"

    ## Goal
    Make the answer good

    ## Checks on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; }: passed

    ## Diff since the task began
    diff --git a/a.test.js b/a.test.js
    index 403c41d..9bddcec 100644
    --- a/a.test.js
    +++ b/a.test.js
    @@ -1,2 +1,2 @@
     test('a', () => {});
    -test('b', () => {});
    +test.skip('b', () => {});
    diff --git a/answer b/answer
    index 67be85f..12799cc 100644
    --- a/answer
    +++ b/answer
    @@ -1 +1 @@
    -bad
    +good
  my project/.ouroboros/.ephemeral/scratchpad-work.md: |
    # Task: work — Make the answer good

    ## Completed Steps

    ## Current Focus

    ## Failures & Learnings

    ## Next Step
  my project/.ouroboros/.gitignore: |
    *
    !/config.json
    !/config.yaml
    !/config.yml
    !/loop-config.json
  my project/.ouroboros/config.json: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
  my project/.ouroboros/pr-drafts/work.md: |
    # A good answer

    ## Summary

    Asked for by support.

    Make the answer good

    ## Changes

    - 78f99f6 feat: Make the answer good

    2 files changed, +2 -2:

    - `a.test.js` +1 -1
    - `answer` +1 -1

    ## Verification

    Evidence for tree `c8c5fffac2dd`:

    - `grep good answer || { echo "FAIL: the answer is bad"; exit 1; }`: **passed**
    - Review by another agent context: **approved**

    ## Weakened tests or checks

    - a.test.js:2 new mark: test.skip on "b"

    ## Not verified

    - Behaviour that the checks above do not cover.
  my project/a.test.js: |
    test('a', () => {});
    test.skip('b', () => {});
  my project/agent.sh: |
    cat > /dev/null
    [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
    [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
    echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
  my project/answer: |
    good
objects:
  my project/.git/objects:
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    commit 22b4497bf6a956977e07bd6d8db3177ce27e51b9: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201208 +0000
      committer Test <test@example.com> 1798201208 +0000

      Initial commit
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    tree 58f5bbb2c5389c84b61282ecfd98ea6d780ca425: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 9bddcec852920fb8aba81b190a25d3f6eee492c8	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    blob 709b210e3faa3afd86654fb95c5e21007d409906: |
      cat > /dev/null
      [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
      [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
      echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
    commit 78f99f6d6196d3aaaa4bddca3a56629121e7bcca: |
      tree 58f5bbb2c5389c84b61282ecfd98ea6d780ca425
      parent 22b4497bf6a956977e07bd6d8db3177ce27e51b9
      author Test <test@example.com> 1798201211 +0000
      committer Test <test@example.com> 1798201211 +0000

      feat: Make the answer good

      Task: work
    blob 9bddcec852920fb8aba81b190a25d3f6eee492c8: |
      test('a', () => {});
      test.skip('b', () => {});
    blob c89533219879bdd3cb4f0fd486b65d9d096ded72: '{"checks":{"test":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }"},"launcher":["sh","agent.sh"],"worktreeDir":"../worktrees"}'
    tree cb3d457daffab43d96ea4d847584f178a59354cc: |
      100644 blob c89533219879bdd3cb4f0fd486b65d9d096ded72	config.json
    tree db6fcc8f8033491b06a0656dad4dd1666f3542ac: |
      040000 tree cb3d457daffab43d96ea4d847584f178a59354cc	.ouroboros
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
  my project/.git/ouroboros/tasks/work/objects:
    blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7: |
      good
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
    blob 9bddcec852920fb8aba81b190a25d3f6eee492c8: |
      test('a', () => {});
      test.skip('b', () => {});
    tree c8c5fffac2dd4c37c990aca13b73d1c36217ca9b: |
      100644 blob 9bddcec852920fb8aba81b190a25d3f6eee492c8	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
