- step: remove-webhooks
  fails:
    names:
      - images.policy.invalid
      - kubectl delete externaladmissionhookconfigurations.admissionregistration.k8s.io image-policy
      - "k8s.io 'a; b'"
    objects:
      - apiVersion: admissionregistration.k8s.io/v1alpha1
        kind: ExternalAdmissionHookConfiguration
        metadata: {name: image-policy}
        externalAdmissionHooks: [{name: images.policy.invalid}]
      - {apiVersion: admissionregistration.k8s.io/v1alpha1, kind: ExternalAdmissionHookConfiguration, metadata: {name: "a; b"}}
  passes:
    objects:
      - {apiVersion: admissionregistration.k8s.io/v1alpha1, kind: InitializerConfiguration, metadata: {name: image-policy}}
