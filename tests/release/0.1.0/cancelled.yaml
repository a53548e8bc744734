frozenAt: 1798201225079
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: cancelled
        reason: it was asked for from the agent's shell
        iteration: 2
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-25T12:20:23.078Z
        updatedAt: 2026-12-25T12:20:24.452Z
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
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223909-13995-test.log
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
    status: cancelled
    events:
      - at: 2026-12-25T12:20:23.088Z
        type: started
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review off. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:23.602Z
        type: iteration
        text: 'Not done: grep good answer || { echo "FAIL: the answer is bad"; exit 1; } failed (FAIL: the answer is bad)'
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: failed
            exitCode: 1
            durationMs: 20
            headline: "FAIL: the answer is bad"
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223490-13935-test.log
        findings: []
      - at: 2026-12-25T12:20:24.042Z
        type: iteration
        text: 'Not done: tests or checks were weakened (a.test.js:2 new mark: test.skip on "b")'
        iteration: 2
        tree: c8c5fffac2dd4c37c990aca13b73d1c36217ca9b
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 24
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223909-13995-test.log
        findings:
          - kind: new mark
            file: a.test.js
            line: 2
            detail: test.skip on "b"
      - at: 2026-12-25T12:20:24.451Z
        type: cancelled
        text: "Cancelled: it was asked for from the agent's shell"
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-25T12:20:23.103Z","type":"started","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review off. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:23.607Z","type":"iteration","text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":20,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223490-13935-test.log"}],"findings":[],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:24.053Z","type":"iteration","text":"Not done: tests or checks were weakened (a.test.js:2 new mark: test.skip on \"b\")","iteration":2,"tree":"c8c5fffac2dd4c37c990aca13b73d1c36217ca9b","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":24,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223909-13995-test.log"}],"findings":[{"kind":"new mark","file":"a.test.js","line":2,"detail":"test.skip on \"b\""}],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:24.203Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-25T12:20:24.476Z","type":"cancelled","text":"Cancelled: it was asked for from the agent's shell","taskId":"work","status":"cancelled"}
  my project/.git/ouroboros/tasks/work/logs/1798201223490-13935-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/logs/1798201223909-13995-test.log: |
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
      "status": "cancelled",
      "reason": "it was asked for from the agent's shell",
      "createdAt": "2026-12-25T12:20:23.078Z",
      "updatedAt": "2026-12-25T12:20:24.452Z",
      "session": "session-1",
      "host": "claude",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "690d1a2768687c496ba90c220a4aa021fc31ad9c",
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
        "spentMs": 1363,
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
          "durationMs": 20,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223490-13935-test.log",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "kind": "test",
          "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
          "outcome": "passed",
          "exitCode": 0,
          "durationMs": 24,
          "headline": "",
          "excerpt": "",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223909-13995-test.log",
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
          "at": "2026-12-25T12:20:23.088Z",
          "type": "started",
          "text": "Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review off. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:23.602Z",
          "type": "iteration",
          "text": "Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)",
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "failed",
              "exitCode": 1,
              "durationMs": 20,
              "headline": "FAIL: the answer is bad",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223490-13935-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-25T12:20:24.042Z",
          "type": "iteration",
          "text": "Not done: tests or checks were weakened (a.test.js:2 new mark: test.skip on \"b\")",
          "iteration": 2,
          "tree": "c8c5fffac2dd4c37c990aca13b73d1c36217ca9b",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 24,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201223909-13995-test.log"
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
          "at": "2026-12-25T12:20:24.451Z",
          "type": "cancelled",
          "text": "Cancelled: it was asked for from the agent's shell"
        }
      ]
    }
  my project/.git/refs/heads/main: |
    690d1a2768687c496ba90c220a4aa021fc31ad9c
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
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    commit 690d1a2768687c496ba90c220a4aa021fc31ad9c: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201222 +0000
      committer Test <test@example.com> 1798201222 +0000

      Initial commit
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
