<?xml version="1.0" encoding="UTF-8"?>
<puzzleset>
<puzzle type="grid" defaultcolor="black">
<title>Лодка</title>
<color name="white" char=".">FFFFFF</color>
<color name="black" char="X">000000</color>
<clues type="columns">
<line><count>1</count></line>
<line><count>2</count></line>
<line><count>2</count></line>
<line><count>5</count></line>
<line><count>1</count><count>2</count></line>
<line><count>2</count></line>
<line><count>1</count></line>
</clues>
<clues type="rows">
<line><count>1</count></line>
<line><count>2</count></line>
<line><count>1</count></line>
<line><count>7</count></line>
<line><count>5</count></line>
</clues>
<solution type="goal">
<image>
|...X...|
|...XX..|
|...X...|
|XXXXXXX|
|.XXXXX.|
</image>
</solution>
</puzzle>
</puzzleset>
