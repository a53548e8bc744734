frozenAt: 1798201202892
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: active
        reason: null
        iteration: 2
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-25T12:20:00.129Z
        updatedAt: 2026-12-25T12:20:02.346Z
        next: null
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
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201201311-9881-test.log
        review:
          verdict: approved
          tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
        completedTree: null
    problems: []
    branch_plans: []
  log work:
    id: work
    status: active
    events:
      - at: 2026-12-25T12:20:00.151Z
        type: started
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:00.933Z
        type: iteration
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            exitCode: 1
            durationMs: 42
            headline: "FAIL: the answer is bad"
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201200795-9789-test.log
        findings: []
      - at: 2026-12-25T12:20:01.537Z
        type: iteration
        text: "Not done: checks pass, but this change has not been reviewed"
        iteration: 2
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 34
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201201311-9881-test.log
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
      - at: 2026-12-25T12:20:02.346Z
        type: review
        text: Review approved
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-25T12:20:00.206Z","type":"started","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:00.939Z","type":"iteration","text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":42,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201200795-9789-test.log"}],"findings":[],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:01.552Z","type":"iteration","text":"Not done: checks pass, but this change has not been reviewed","iteration":2,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":34,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201201311-9881-test.log"}],"findings":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:01.742Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-25T12:20:02.354Z","type":"review","text":"Review approved","tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","taskId":"work","status":"active"}
  my project/.git/ouroboros/sessions/session-1: work
  my project/.git/ouroboros/tasks/work/logs/1798201200795-9789-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/logs/1798201201311-9881-test.log: |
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
      "status": "active",
      "reason": null,
      "createdAt": "2026-12-25T12:20:00.129Z",
      "updatedAt": "2026-12-25T12:20:02.346Z",
      "session": "session-1",
      "host": "claude",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "2a0accbaedc3cb9e6df9e8d2249827b97891986b",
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
      "iteration": 2,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 1385,
        "since": {
          "wall": WALL_CLOCK,
          "steady": STEADY_CLOCK
        }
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
          "durationMs": 42,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201200795-9789-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 34,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201201311-9881-test.log",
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
      "completedTree": null,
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
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 1,
      "seen": {
        "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
        "toolCalls": 1,
        "scratchpad": "21623dd53872cb2d67541111f7bfebdbc83a5766"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:00.151Z",
          "type": "started",
          "text": "Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:00.933Z",
          "type": "iteration",
          "text": "Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)",
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "failed",
              "exitCode": 1,
              "durationMs": 42,
              "headline": "FAIL: the answer is bad",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201200795-9789-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-25T12:20:01.537Z",
          "type": "iteration",
          "text": "Not done: checks pass, but this change has not been reviewed",
          "iteration": 2,
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 34,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201201311-9881-test.log"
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
          "at": "2026-12-25T12:20:02.346Z",
          "type": "review",
          "text": "Review approved",
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b"
        }
      ]
    }
  my project/.git/refs/heads/main: |
    2a0accbaedc3cb9e6df9e8d2249827b97891986b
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
    commit 2a0accbaedc3cb9e6df9e8d2249827b97891986b: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201199 +0000
      committer Test <test@example.com> 1798201199 +0000

      Initial commit
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    blob 709b210e3faa3afd86654fb95c5e21007d409906: |
      cat > /dev/null
      [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
      [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
      echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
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
