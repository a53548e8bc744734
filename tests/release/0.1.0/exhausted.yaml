frozenAt: 1798201222858
shown:
  status:
    tasks:
      - id: work
        goal: Make the answer good
        role: developer
        status: exhausted
        reason: its cost budget of $1 ran out ($1.25 spent)
        iteration: 1
        spawn: 1
        session: null
        host: claude
        root: /SCRATCH/my project
        createdAt: 2026-12-25T12:20:15.053Z
        updatedAt: 2026-12-25T12:20:22.309Z
        next: "`ouroboros run --resume work`, or /ouroboros-loops:resume work in a session"
        minutes: 0.1
        costUsd: 1.25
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
            outcome: null
            tree: null
            log: null
        review: null
        findings: []
        completedTree: null
    problems: []
    branch_plans: []
  log work:
    id: work
    status: exhausted
    events:
      - at: 2026-12-25T12:20:15.062Z
        type: started
        text: 'Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min.'
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
      - at: 2026-12-25T12:20:22.274Z
        type: iteration
        text: "Not done: the agent stopped without its signal"
        iteration: 1
        tree: 555edd3245009895ded89e7c467b5c0c4b963be5
        checks: []
      - at: 2026-12-25T12:20:22.290Z
        type: exhausted
        text: "Exhausted: its cost budget of $1 ran out ($1.25 spent). Next: `ouroboros run --resume work`, or /ouroboros-loops:resume work in a session"
  state get: {}
files:
  my project/.git/HEAD: |
    ref: refs/heads/main
  my project/.git/ouroboros/events.jsonl: |
    {"timestamp":"2026-12-25T12:20:15.082Z","type":"started","text":"Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.","tree":"555edd3245009895ded89e7c467b5c0c4b963be5","taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:22.282Z","type":"iteration","text":"Not done: the agent stopped without its signal","iteration":1,"tree":"555edd3245009895ded89e7c467b5c0c4b963be5","checks":[],"taskId":"work","status":"active"}
    {"timestamp":"2026-12-25T12:20:22.299Z","type":"exhausted","text":"Exhausted: its cost budget of $1 ran out ($1.25 spent). Next: `ouroboros run --resume work`, or /ouroboros-loops:resume work in a session","taskId":"work","status":"exhausted"}
  my project/.git/ouroboros/tasks/work/task.json: |
    {
      "version": 1,
      "id": "work",
      "goal": "Make the answer good",
      "role": "developer",
      "status": "exhausted",
      "reason": "its cost budget of $1 ran out ($1.25 spent)",
      "createdAt": "2026-12-25T12:20:15.053Z",
      "updatedAt": "2026-12-25T12:20:22.309Z",
      "session": null,
      "host": "claude",
      "process": null,
      "supervisor": null,
      "root": "/SCRATCH/my project",
      "inMainCheckout": true,
      "start": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "commit": "6f579378bb6d323e9d3e1b246ca10341368b5e7d",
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
      "iteration": 1,
      "spawn": 1,
      "firstSpawn": 1,
      "costUsd": 1.25,
      "maxCostUsd": 1,
      "loop": null,
      "clock": {
        "spentMs": 7228,
        "since": null
      },
      "resumesOnPrompt": false,
      "briefDue": false,
      "windingDown": false,
      "questioned": false,
      "waitingSince": null,
      "results": [],
      "outputs": [],
      "findings": [],
      "reviews": [],
      "rejections": 0,
      "unansweredReviews": 0,
      "subagents": {},
      "completedTree": null,
      "attempts": [
        {
          "output": "Still thinking.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "changed": false,
          "usedTools": false,
          "failure": null
        }
      ],
      "escalation": null,
      "alarms": {},
      "quietIterations": 1,
      "seen": {
        "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
        "toolCalls": 0,
        "scratchpad": "21623dd53872cb2d67541111f7bfebdbc83a5766"
      },
      "history": [
        {
          "at": "2026-12-25T12:20:15.062Z",
          "type": "started",
          "text": "Task work. Checks: grep good answer || { echo \"FAIL: the answer is bad\"; exit 1; }. Review required. Limits: 10 iterations, 120 min.",
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5"
        },
        {
          "at": "2026-12-25T12:20:22.274Z",
          "type": "iteration",
          "text": "Not done: the agent stopped without its signal",
          "iteration": 1,
          "tree": "555edd3245009895ded89e7c467b5c0c4b963be5",
          "checks": []
        },
        {
          "at": "2026-12-25T12:20:22.290Z",
          "type": "exhausted",
          "text": "Exhausted: its cost budget of $1 ran out ($1.25 spent). Next: `ouroboros run --resume work`, or /ouroboros-loops:resume work in a session"
        }
      ],
      "launcher": "claude"
    }
  my project/.git/refs/heads/main: |
    6f579378bb6d323e9d3e1b246ca10341368b5e7d
  my project/.ouroboros/.ephemeral/brief-work.md: |-
    # Brief for task work

    ## Goal
    Make the answer good

    ## Latest evidence
    - grep good answer || { echo "FAIL: the answer is bad"; exit 1; }: not run yet

    ## Criteria
    Task work. Checks: grep good answer || { echo "FAIL: the answer is bad"; exit 1; }. Review required. Limits: 10 iterations, 120 min. The task is running: don't start it again.
    Keep the scratchpad up to date: /SCRATCH/my project/.ouroboros/.ephemeral/scratchpad-work.md
    When the checks pass, get a review: start the `ouroboros-loops:reviewer` subagent. Any edit after it voids it.
    When the whole goal is met, end your reply with IMPLEMENTATION_COMPLETE alone on a line. The gate then gathers the evidence itself. If you cannot go on without the user, end with a line that starts `BLOCKED:` and says why.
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
    bad
objects:
  my project/.git/objects:
    blob 403c41d16f21524f07874f545a71d710ed7ec0dc: |
      test('a', () => {});
      test('b', () => {});
    blob 67be85f1274474029aad8a75b823592324305aa4: |
      bad
    commit 6f579378bb6d323e9d3e1b246ca10341368b5e7d: |
      tree db6fcc8f8033491b06a0656dad4dd1666f3542ac
      author Test <test@example.com> 1798201214 +0000
      committer Test <test@example.com> 1798201214 +0000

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
    tree 555edd3245009895ded89e7c467b5c0c4b963be5: |
      100644 blob 403c41d16f21524f07874f545a71d710ed7ec0dc	a.test.js
      100644 blob 709b210e3faa3afd86654fb95c5e21007d409906	agent.sh
      100644 blob 67be85f1274474029aad8a75b823592324305aa4	answer
