(ns tides.core
  (:require [clojure.edn :as edn] [clojure.string :as string])
  (:gen-class))

(defprotocol Measured (metres [this]))
(defrecord Reading [port feet] Measured (metres [_] (* feet 381/1250)))

(defmulti describe class)
(defmethod describe String [text] (.toUpperCase text))
(defmethod describe Number [number] (format "%.2f" (double number)))

(defn -main [& _]
  (let [readings (map map->Reading (edn/read-string "[{:port \"Oslo\" :feet 5} {:port \"Bergen\" :feet 2}]"))
        total (agent 0)]
    (doseq [reading readings]
      (send total + (metres reading))
      (println (string/join " " (map describe [(:port reading) (metres reading)]))))
    (await total)
    (prn @total (frequencies (re-seq #"\w" "high tide")) (first readings))
    (shutdown-agents)))
