; What LLVM calls and avr-gcc's libraries lack. An official TinyGo has its own.

; libgcc leaves the quotient in r18-r21; a result belongs in r22-r25.
.macro quotient name, divmod
.section .text.\name, "ax", @progbits
.global \name
.type \name, @function
\name:
    call \divmod
    movw r22, r18
    movw r24, r20
    ret
.size \name, . - \name
.endm

quotient __udivsi3, __udivmodsi4
quotient __divsi3, __divmodsi4

; A panic ends here. avr-libc's abort would bring in start-up code that does not link.
.section .text.abort, "ax", @progbits
.global abort
.type abort, @function
abort:
    cli
1:  sleep
    rjmp 1b
.size abort, . - abort
