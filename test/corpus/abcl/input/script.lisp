(defun fibonacci (n)
  (if (< n 2) n (+ (fibonacci (- n 1)) (fibonacci (- n 2)))))
(compile 'fibonacci)

(defclass square () ((side :initarg :side :reader side)))
(defmethod area ((shape square)) (expt (side shape) 2))

(format t "~a ~r ~a~%" (fibonacci 20) (area (make-instance 'square :side 12)) (expt 3 80))
(format t "~a~%" (handler-case (/ 1 (fibonacci 0)) (division-by-zero () "caught")))
