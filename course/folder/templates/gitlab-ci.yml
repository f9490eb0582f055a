# GitLab runs the check after each push, and lists the stages on the pipeline's Tests tab.
check:
  image: python:3.12  # The full image has Tk.
  script:
    - apt-get update -qq
    - apt-get install -y -qq xvfb xauth
    - xvfb-run -a -s "-screen 0 1366x768x24" python check.py --lang {language} --junit report.xml
  artifacts:
    when: always
    reports:
      junit: report.xml
