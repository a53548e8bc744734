frozenAt: 1798201199895
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: active
        reason: null
        iteration: 1
        spawn: 1
        session: session-1
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-25T12:19:56.973Z
        updatedAt: 2026-12-25T12:19:59.115Z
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
            tree: 41dcc20cac479ab75dbc16d9ebe8961e1a730695
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201198122-9322-test.log
        review:
          verdict: rejected
          tree: 41dcc20cac479ab75dbc16d9ebe8961e1a730695
        findings: []
        completedTree: null
    problems: []
    branch_plans: []
  log work:
    id: work
    status: active
    events:
      - at: 2026-12-25T12:19:56.990Z
        type: started
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:19:57.629Z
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
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201197472-9236-test.log
        findings: []
      - at: 2026-12-25T12:19:57.827Z
        type: resumed
        text: Resumed with fresh budgets. Keep it short
      - at: 2026-12-25T12:19:58.286Z
        type: iteration
        text: "Not done: checks pass, but this change has not been reviewed"
        iteration: 1
        tree: 41dcc20cac479ab75dbc16d9ebe8961e1a730695
        checks:
          - command: 'grep good answer || { echo "FAIL: the answer is bad"; exit 1; }'
            outcome: passed
            exitCode: 0
            durationMs: 24
            headline: ""
            log: /SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201198122-9322-test.log
        findings: []
      - at: 2026-12-25T12:19:59.114Z
        type: review
        text: "Review rejected: The answer needs a source."
        tree: 41dcc20cac479ab75dbc16d9ebe8961e1a730695
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-25T12:19:57.025Z","type":"started","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:19:57.636Z","type":"iteration","text":"Not done: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; } failed (FAIL: the answer is bad)","iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"failed","exitCode":1,"durationMs":22,"headline":"FAIL: the answer is bad","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201197472-9236-test.log"}],"findings":[],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:19:57.849Z","type":"resumed","text":"Resumed with fresh budgets. Keep it short","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:19:58.294Z","type":"iteration","text":"Not done: checks pass, but this change has not been reviewed","iteration":1,"tree":"41dcc20cac479ab75dbc16d9ebe8961e1a730695","checks":[{"command":"grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }","outcome":"passed","exitCode":0,"durationMs":24,"headline":"","log":"/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201198122-9322-test.log"}],"findings":[],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:19:58.454Z","type":"stopping_point","taskId":"work","armId":"session-1","action":"detected","success":true,"confidence":0.2,"isGoodStoppingPoint":false,"reasons":["All tests passing"]}
    {"timestamp":"2026-12-25T12:19:59.130Z","type":"review","text":"Review rejected: The answer needs a source.","tree":"41dcc20cac479ab75dbc16d9ebe8961e1a730695","taskId":"work","status":"active"}
  my project/.git/ouroboros/sessions/session-1: work
  my project/.git/ouroboros/tasks/work/logs/1798201197472-9236-test.log: |
    $ grep good answer || { echo "FAIL: the answer is bad"; exit 1; }
    FAIL: the answer is bad
  my project/.git/ouroboros/tasks/work/logs/1798201198122-9322-test.log: |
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
      "createdAt": "2026-12-25T12:19:56.973Z",
      "updatedAt": "2026-12-25T12:19:59.115Z",
      "session": "session-1",
      "host": "claude",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "889825121e4559b8b5c0b0f018b63c46aa40d515",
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
      "notes": [
        "Keep it short"
      ],
      "iteration": 1,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 0,
      "maxCostUsd": null,
      "loop": null,
      "clock": {
        "spentMs": 459,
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
          "durationMs": 22,
          "headline": "FAIL: the answer is bad",
          "excerpt": "FAIL: the answer is bad",
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201197472-9236-test.log",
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
          "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201198122-9322-test.log",
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695"
        }
      ],
      "outputs": [],
      "findings": [],
      "reviews": [
        {
          "verdict": "rejected",
          "report": "The answer needs a source.",
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
          "moved": []
        }
      ],
      "rejections": 1,
      "unansweredReviews": 0,
      "subagents": {
        "agent-session-1-1": {
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
          "rejectionsSeen": 1,
          "timesSentBack": 0,
          "gaveVerdict": true,
          "shown": "97d170e1550eee4afc0af065b78cda302a97674c"
        }
      },
      "completedTree": null,
      "attempts": [
        {
          "output": "Done.\nIMPLEMENTATION_COMPLETE",
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
          "changed": true,
          "usedTools": false,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 1,
      "seen": {
        "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
        "toolCalls": 1,
        "scratchpad": "21623dd53872cb2d67541111f7bfebdbc83a5766"
      },
      "history": [
        {
          "at": "2026-12-25T12:19:56.990Z",
          "type": "started",
          "text": "Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:19:57.629Z",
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
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201197472-9236-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-25T12:19:57.827Z",
          "type": "resumed",
          "text": "Resumed with fresh budgets. Keep it short"
        },
        {
          "at": "2026-12-25T12:19:58.286Z",
          "type": "iteration",
          "text": "Not done: checks pass, but this change has not been reviewed",
          "iteration": 1,
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695",
          "checks": [
            {
              "command": "grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }",
              "outcome": "passed",
              "exitCode": 0,
              "durationMs": 24,
              "headline": "",
              "log": "/SCRATCH/my project/.git/ouroboros/tasks/work/logs/1798201198122-9322-test.log"
            }
          ],
          "findings": []
        },
        {
          "at": "2026-12-25T12:19:59.114Z",
          "type": "review",
          "text": "Review rejected: The answer needs a source.",
          "tree": "41dcc20cac479ab75dbc16d9ebe8961e1a730695"
        }
      ]
    }
  my project/.git/refs/heads/main: |
    889825121e4559b8b5c0b0f018b63c46aa40d515
  my project/.ouroboros/.ephemeral/review-work.md: |-
    ## Goal
    Make the answer good

    ## The user's notes
    - Keep it short

    ## Checks on this tree
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; }: passed

    ## Diff since the task began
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
    test('b', () => {});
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
    blob 709b210e3faa3afd86654fb95c5e21007d409906: |
      cat > /dev/null
      [ "$OUROBOROS_ROLE" = reviewer ] && echo 'VERDICT: approved' && echo REVIEW_COMPLETE && exit
      [ -e "../$OUROBOROS_TASK.sh" ] && . "../$OUROBOROS_TASK.sh"
      echo good > answer; echo done > "$OUROBOROS_TASK.txt"; echo IMPLEMENTATION_COMPLETE
    commit 889825121e4559b8b5c0b0f018b63c46aa40d515: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201196 +0000
      committer Test <test@example.com> 1798201196 +0000

      Initial commit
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
    tree 41dcc20cac479ab75dbc16d9ebe8961e1a730695: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 12799ccbe7ce445b11b7bd4833bcc2c2ce1b48b7	answer
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
