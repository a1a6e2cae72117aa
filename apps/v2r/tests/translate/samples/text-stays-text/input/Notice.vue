<template>
  <DIV title='say "hi" &amp; go' onclick="track()" colour="red" style="--gap: 2px; color: red !important">
    <!-- ends */ early -->
    <p>a &lt; b &amp;&amp; {c} "d" \n `e` ${f} 你好&nbsp;世界</p>
    <p>// not a comment</p>
    <pre>  two
lines</pre>
    <ul><li>one<li>two</ul>
    <center><font color="red">old</font></center>
    <textarea>first {{ 1 + 1 }}</textarea>
  </DIV>
</template>
