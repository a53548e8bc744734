frozenAt: 1798201206718
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: paused
        reason: the user paused it
        iteration: 2
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-25T12:20:04.737Z
        updatedAt: 2026-12-25T12:20:06.003Z
        next: /ouroboros-loops:resume work, or `ouroboros run --resume work`
        minutes: 0
        costUsd: 0
        limits:
          iterations: 10
          spawns: 3
          minutes: 120
          checkMinutes: 10
          cycles: 3
          parallelBranches: 2
        requireReview: false
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205458-10781-test.log
        review: null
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
    status: paused
    events:
      - at: 2026-12-25T12:20:04.748Z
        type: started
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review off. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:05.196Z
        type: iteration
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            exitCode: 1
            durationMs: 14
            headline: "FAIL: the answer is bad"
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205107-10709-test.log
        findings: []
      - at: 2026-12-25T12:20:05.639Z
        type: iteration
        text: 'Not done: tests or checks were weakened (a.test.js:2 new mark: test.skip on "b")'
        iteration: 2
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 22
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205458-10781-test.log
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
      - at: 2026-12-25T12:20:06.002Z
        type: paused
        text: "Paused: the user paused it"
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-25T12:20:04.772Z","type":"started","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review off. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:05.208Z","type":"iteration","text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":14,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205107-10709-test.log"}],"findings":[],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:05.646Z","type":"iteration","text":"Not done: tests or checks were weakened (a.test.js:2 new mark: test.skip on \"b\")","iteration":2,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":22,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205458-10781-test.log"}],"findings":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:05.803Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-25T12:20:06.042Z","type":"paused","text":"Paused: the user paused it","taskId":"work","status":"paused"}
  my project/.git/ouroboros/sessions/session-1: work
  my project/.git/ouroboros/tasks/work/logs/1798201205107-10709-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/logs/1798201205458-10781-test.log: |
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
      "status": "paused",
      "reason": "the user paused it",
      "createdAt": "2026-12-25T12:20:04.737Z",
      "updatedAt": "2026-12-25T12:20:06.003Z",
      "session": "session-1",
      "host": "claude",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "271d46ee62350275317e7a5c35c9985302892cf6",
        "branch": "main"
      },
      "settings": {
        "requireReview": false,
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
        "spentMs": 1253,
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
          "durationMs": 14,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205107-10709-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 22,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205458-10781-test.log",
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
      "reviews": [],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {},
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
          "at": "2026-12-25T12:20:04.748Z",
          "type": "started",
          "text": "Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review off. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:05.196Z",
          "type": "iteration",
          "text": "Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)",
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "failed",
              "exitCode": 1,
              "durationMs": 14,
              "headline": "FAIL: the answer is bad",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205107-10709-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-25T12:20:05.639Z",
          "type": "iteration",
          "text": "Not done: tests or checks were weakened (a.test.js:2 new mark: test.skip on \"b\")",
          "iteration": 2,
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 22,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201205458-10781-test.log"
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
          "at": "2026-12-25T12:20:06.002Z",
          "type": "paused",
          "text": "Paused: the user paused it"
        }
      ]
    }
  my project/.git/refs/heads/main: |
    271d46ee62350275317e7a5c35c9985302892cf6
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
    commit 271d46ee62350275317e7a5c35c9985302892cf6: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201204 +0000
      committer Test <test@example.com> 1798201204 +0000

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
